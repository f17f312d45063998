#include "ui/render/export/font_subsets.h"

#include "core/base/error.h"
#include "core/io/scene/scene_file.h"
#include "ui/render/paint/font_coverage.h"
#include "ui/render/paint/text.h"

#include <QRawFont>
#include <QSet>

#include <hb-subset.h>

namespace attention {
namespace {

template <class T>
std::unique_ptr<T, void (*)(T *)> owned(T *object, void (*destroy)(T *)) {
    return {object, destroy};
}

QByteArray fileOf(hb_face_t *face) {
    const auto blob = owned(hb_face_reference_blob(face), hb_blob_destroy);
    unsigned length = 0;
    const char *bytes = hb_blob_get_data(blob.get(), &length);
    return {bytes, qsizetype(length)};
}

hb_blob_t *blobOf(const QByteArray &bytes) {
    return hb_blob_create(bytes.constData(), bytes.size(), HB_MEMORY_MODE_DUPLICATE, nullptr,
                          nullptr);
}

// Qt gives a font's tables, but not its file.
QByteArray fileOf(const QRawFont &font) {
    const auto builder = owned(hb_face_builder_create(), hb_face_destroy);
    for (const char *tag : {"head", "hhea", "hmtx", "maxp", "name", "OS/2", "post", "cmap", "glyf",
                            "loca", "CFF ", "GDEF", "GPOS", "GSUB", "CBDT", "CBLC", "COLR", "CPAL"})
        if (const QByteArray table = font.fontTable(tag); !table.isEmpty())
            hb_face_builder_add_table(builder.get(), hb_tag_from_string(tag, -1),
                                      owned(blobOf(table), hb_blob_destroy).get());
    return fileOf(builder.get());
}

// The low bits of fsType, at byte 8 of the table OS/2, are 2 if the font's licence forbids it.
bool mayEmbed(const QRawFont &font) {
    const QByteArray table = font.fontTable("OS/2");
    return table.size() < 10 || (table[9] & 0xf) != 2;
}

QByteArray subsetOf(const QRawFont &font, const QString &text) {
    const auto blob = owned(blobOf(fileOf(font)), hb_blob_destroy);
    const auto face = owned(hb_face_create(blob.get(), 0), hb_face_destroy);
    const auto input = owned(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    for (const char32_t character : text.toUcs4())
        hb_set_add(hb_subset_input_unicode_set(input.get()), character);
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING);
    const auto subset = owned(hb_subset_or_fail(face.get(), input.get()), hb_face_destroy);
    if (!subset || !mayEmbed(font))
        throw Error(tr("the font %1, which the scene’s text needs, cannot be put into a file")
                        .arg(font.familyName()));
    return fileOf(subset.get());
}

} // namespace

QStringList foreignText(const Scene &scene) {
    // In UTF-8, every byte of a character past ASCII has its high bit set.
    const QByteArray file = serialiseScene(scene);
    const auto isAscii = [](char byte) { return (byte & 0x80) == 0; };
    QSet<QString> pieces;
    for (const char *end = file.cbegin(); end != file.cend();) {
        const char *start = std::find_if_not(end, file.cend(), isAscii);
        end = std::find_if(start, file.cend(), isAscii);
        pieces << QString::fromUtf8(start, end - start);
    }
    pieces.removeIf([](const QString &piece) { return hasGlyphs(piece, Face::Regular); });
    QStringList sorted = pieces.values();
    sorted.sort();
    return sorted;
}

QByteArrayList fontSubsets(const QStringList &texts) {
    const auto ownFamily = [](Face face) {
        return glyphsOf("(", face, 16)[0].rawFont().familyName();
    };
    const QStringList own{ownFamily(Face::Regular), ownFamily(Face::Math)};
    QMap<QString, QRawFont> fonts;
    for (const QString &text : texts)
        for (const QGlyphRun &run : glyphsOf(text, Face::Regular, 16)) {
            if (run.glyphIndexes().contains(0))
                noteMissingGlyphs(text);
            if (!own.contains(run.rawFont().familyName()))
                fonts.insert(run.rawFont().familyName(), run.rawFont());
        }
    QByteArrayList files;
    for (const QRawFont &font : std::as_const(fonts))
        files << subsetOf(font, texts.join(' ') + " #*0123456789"); // A keycap starts with these.
    return files;
}

} // namespace attention
