#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/graph/cell_address.h"
#include "core/io/scene/scene_file.h"
#include "core/scene/language.h"
#include "core/scene/model_sizes.h"
#include "core/scene/option_names.h"
#include "core/scene/random_scene.h"

#include <cstdint>
#include <cstdlib>

using namespace attention;

namespace {

// All else that is typed into a field or an option.
void readAsOtherValues(const QString &text) {
    failureOf([&] { parseTyped(text); });
    failureOf([&] { parseMask(text); });
    failureOf([&] { parseSizes(text); });
    failureOf([&] { headPlaceNamed(text, AttentionKind::Encoder); });
    failureOf([&] { languageOf(text); });
}

} // namespace

// The input is an address, then up to three token names, separated by "~".
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    static const Scene plain = randomScene({.heads = 2}, 1);
    const QStringList pieces = QString::fromUtf8(QByteArrayView(data, qsizetype(size))).split('~');
    readAsOtherValues(pieces[0]);
    Scene scene = plain;
    for (int token = 0; token < scene.queryCount() && token + 1 < pieces.size(); ++token)
        scene.group.tokens[token] = pieces[token + 1];

    QList<Cell> cells{{Stage::Weights, 1, 0, 1}, {Stage::Q, 0, 2, Cell::all}};
    // A bare address is hard to hit upon, so the input is also tried between brackets.
    for (const QString &address : {pieces[0], QString("weights[" + pieces[0] + ']')}) {
        try {
            cells << parseRegion(scene, address, 0);
            splitAssignment(address);
        } catch (const Error &) {
            continue;
        }
    }
    for (const Cell &cell : cells)
        if (!hasCell(scene, cell) || parseRegion(scene, formatCell(scene, cell, 0), 0) != cell)
            std::abort();
    return 0;
}
