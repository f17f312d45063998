// Usage: bench_model [MODEL]. Times a pretrained model (default gpt2) and prints JSON lines.
// transformers_peer.py does the same jobs; change the two together.

#include "core/model/layer_scene.h"
#include "core/model/locate.h"
#include "core/snapshot.h"
#include "tests/benchmarks/timing.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

#include <cmath>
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

void print(const Model &model, const char *job, int tokens, QJsonObject line) {
    line["model"] = model.name();
    report(job, tokens, {}, line);
}

// Warms up and ranks the times as transformers_peer.py does.
QJsonObject timed(int runs, const std::function<void()> &job) {
    job();
    std::vector<double> times;
    for (QElapsedTimer timer; std::ssize(times) < runs;) {
        timer.start();
        job();
        times.push_back(std::round(double(timer.nsecsElapsed()) / 1e4) / 100);
    }
    std::ranges::sort(times);
    return {{"min_ms", times.front()},
            {"median_ms", times[runs / 2]},
            {"p95_ms", times[std::size_t(std::ceil(0.95 * runs)) - 1]}};
}

void measureMemory([[maybe_unused]] const ModelPtr &model, [[maybe_unused]] const QString &name) {
#ifdef Q_OS_LINUX
    const ModelRunPtr run = runModel(model, textOf(*model, 128));
    Snapshot(layerScene(*run, 0)).values(Stage::Weights, 0);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const qint64 fileBytes = QFileInfo(findModel(name) + '/' + weightsFile).size();
    print(*model, "model_memory", 128,
          {{"peak_rss_mib", qint64(usage.ru_maxrss >> 10)}, {"file_mib", fileBytes >> 20}});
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
    print(model, "model_start", 16, timed(11, [&] {
              QProcess program;
              program.start(QCoreApplication::applicationDirPath() + "/../bin/attention-table",
                            arguments);
              if (!program.waitForFinished() || program.exitCode() != 0)
                  throw Error("attention-table failed: " + program.readAllStandardError());
          }));
}

} // namespace

int main(int argc, char **argv) {
    const QCoreApplication application(argc, argv);
    try {
        const QString name = QCoreApplication::arguments().value(1, "gpt2");
        const ModelPtr model = Model::open(name);
        measureMemory(model, name);
        for (const auto &[tokens, runs] : {std::pair(16, 41), {128, 15}, {512, 7}}) {
            const QString text = textOf(*model, tokens);
            ModelRunPtr run;
            print(*model, "model_forward", tokens,
                  timed(runs, [&] { run = runModel(model, text); }));
            int layer = 0;
            print(*model, "model_change_layer", tokens, timed(12, [&] {
                layer = (layer + 1) % model->config().layers;
                Snapshot(layerScene(*run, layer)).values(Stage::Weights, 0);
            }));
        }
        timeStart(*model, name);
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
