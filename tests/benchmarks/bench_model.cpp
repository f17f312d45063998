// Usage: bench_model [MODEL]. Times a pretrained model (default gpt2) and prints JSON lines.
// transformers_peer.py does the same jobs; change the two together.

#include "core/graph/snapshot.h"
#include "core/model/layer_scene.h"
#include "core/model/locate.h"
#include "tests/benchmarks/timing.h"

#include <QFileInfo>
#include <QProcess>

#include <cstdio>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace attention;

namespace {

// Each word is one token in every offered model.
QString textOf(const Model &model, int tokens) {
    const QStringList words =
        QString("the cat sat on a warm mat while two old friends ate").split(' ');
    const qsizetype markers = model.tokensOf(words[0]).size() - 1;
    QStringList text;
    while (text.size() + markers < tokens)
        text << words[text.size() % words.size()];
    return text.join(' ');
}

void measure(const Model &model, const char *job, int tokens, int runs,
             const std::function<void(int)> &work) {
    report(job, tokens, timeRuns(runs, work), {{"model", model.name()}});
}

// The pass keeps each layer's X, so the weights are computed a second time, in double precision.
std::vector<Matrix> allWeights(const ModelRun &run) {
    std::vector<Matrix> weights;
    for (int layer = 0; layer < run.model->config().layers; ++layer) {
        const Snapshot snapshot(layerScene(run, layer));
        for (int head = 0; head < run.model->config().heads; ++head)
            weights.push_back(snapshot.matrix(Stage::Weights, head));
    }
    return weights;
}

void measureMemory([[maybe_unused]] const ModelPtr &model, [[maybe_unused]] const QString &name) {
#ifdef Q_OS_LINUX
    const ModelRunPtr run = runModel(model, textOf(*model, 128));
    Snapshot(layerScene(*run, 0)).values(Stage::Weights, 0);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const qint64 fileBytes = QFileInfo(findModel(name) + '/' + weightsFile).size();
    report("model_memory", 128, {},
           {{"model", model->name()},
            {"peak_rss_mib", qint64(usage.ru_maxrss >> 10)},
            {"file_mib", fileBytes >> 20}});
#endif
}

// A new process, until it has printed the last layer's weights.
void timeStart(const Model &model, const QString &name) {
    const QStringList arguments{"compute",
                                "--model",
                                name,
                                "--text",
                                textOf(model, 16),
                                "--layer",
                                QString::number(model.config().layers),
                                "--stage",
                                "weights",
                                "--format",
                                "csv"};
    measure(model, "model_start", 16, 11, [&](int) {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/../bin/attention-table",
                      arguments);
        if (!program.waitForFinished() || program.exitCode() != 0)
            throw Error("attention-table failed: " + program.readAllStandardError());
    });
}

} // namespace

int main(int argc, char **argv) {
    const QCoreApplication application(argc, argv);
    try {
        const QString name = QCoreApplication::arguments().value(1, "gpt2");
        if (findModel(name).isEmpty()) {
            std::fprintf(stderr, "skipped: %s\n", missingModel(name).what());
            return 0;
        }
        const ModelPtr model = Model::open(name);
        measureMemory(model, name);
        for (const auto &[tokens, runs] : {std::pair(16, 41), {128, 15}, {512, 7}}) {
            const QString text = textOf(*model, tokens);
            ModelRunPtr run;
            measure(*model, "model_forward", tokens, runs,
                    [&](int) { run = runModel(model, text); });
            measure(*model, "model_all_weights", tokens, runs,
                    [&](int) { allWeights(*runModel(model, text)); });
            measure(*model, "model_change_layer", tokens, 12, [&](int step) {
                Snapshot(layerScene(*run, step % model->config().layers)).values(Stage::Weights, 0);
            });
        }
        timeStart(*model, name);
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
