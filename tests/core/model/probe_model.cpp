// Usage: probe_model MODEL. Answers compare.py. For each line {"text", "weights"} on standard input
// it prints a line {"ids", "next"}. If "weights" is true, every layer's and head's weights follow
// as raw floats, computed from the layer's scene as the window computes them.

#include "core/graph/snapshot.h"
#include "core/io/files/json_object.h"
#include "core/model/layer_scene.h"

#include <QFile>

#include <iostream>

using namespace attention;

namespace {

void writeWeights(const ModelRun &run, QFile &output) {
    for (int layer = 0; layer < run.model->config().layers; ++layer) {
        const Snapshot snapshot(layerScene(run, layer));
        for (int head = 0; head < snapshot.scene().headCount(); ++head) {
            const Matrix weights = snapshot.matrix(Stage::Weights, head);
            const std::vector<float> floats(weights.view().data,
                                            weights.view().data + weights.size());
            output.write(reinterpret_cast<const char *>(floats.data()),
                         qint64(floats.size()) * qint64(sizeof(float)));
        }
    }
}

void answer(const ModelPtr &model, const QJsonObject &request, QFile &output) {
    const QString text = request["text"].toString();
    const ModelRunPtr run = request["weights"].toBool() ? runModel(model, text) : nullptr;
    QJsonArray ids, next;
    for (const Token &token : model->tokenizer().encode(text))
        ids << token.id;
    if (run)
        for (const auto &[label, probability] : run->nextTokens)
            next << probability;
    output.write(QJsonDocument({{"ids", ids}, {"next", next}}).toJson(QJsonDocument::Compact));
    output.write("\n");
    if (run)
        writeWeights(*run, output);
    output.flush();
}

} // namespace

int main(int argc, char **argv) {
    const QCoreApplication application(argc, argv);
    try {
        const ModelPtr model = Model::open(QCoreApplication::arguments().value(1));
        QFile output;
        if (!output.open(stdout, QIODevice::WriteOnly))
            return 1;
        for (std::string line; std::getline(std::cin, line);)
            answer(model, parseJsonObject(QByteArray::fromStdString(line)), output);
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
