// Usage: probe_model MODEL. Answers compare.py: a line of JSON for each request on standard input.
// It gives the "ids"; for "write", that many greedy tokens; and for "run", the probabilities of the
// tokens in "next". A run's weights follow as raw floats, and again from its scenes for "scenes".

#include "tests/core/model/observe.h"

#include <iostream>

using namespace attention;

namespace {

void writeWeights(const std::vector<Matrix> &heads, QFile &output) {
    for (const Matrix &weights : heads) {
        const std::vector<float> floats(weights.view().data, weights.view().data + weights.size());
        output.write(reinterpret_cast<const char *>(floats.data()),
                     qint64(floats.size()) * qint64(sizeof(float)));
    }
}

void answer(const ModelPtr &model, const QJsonObject &request, QFile &output) {
    const ModelRunPtr run = request["run"].toBool() ? runOf(model, request, {}) : nullptr;
    QJsonArray next;
    for (const QJsonValue id : request["next"].toArray())
        next << run->nextProbabilities.at(id.toInt());
    QJsonObject reply{{"ids", idsOf(*model, request)}, {"next", next}};
    if (const int count = request["write"].toInt(); count > 0)
        reply["written"] = greedyIds(model, request["text"].toString(), count);
    output.write(QJsonDocument(reply).toJson(QJsonDocument::Compact) + '\n');
    if (run)
        writeWeights(engineWeights(*run), output);
    if (run && request["scenes"].toBool())
        writeWeights(sceneWeights(*run), output);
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
