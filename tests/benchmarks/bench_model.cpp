// Usage: bench_model [MODEL]. Times a pretrained model (default SmolLM2-135M) and prints JSON
// lines. transformers_peer.py does the same jobs; change the two together.

#include "core/graph/snapshot.h"
#include "core/model/inspect.h"
#include "core/model/layer_scene.h"
#include "core/model/locate.h"
#include "tests/benchmarks/timing.h"

#include <QBuffer>
#include <QImage>
#include <QProcess>
#include <QTemporaryFile>

using namespace attention;

namespace {

constexpr int writtenTokens = 32;

// Each word is one token in every offered model.
QString textOf(int words) {
    const QStringList all =
        QString("the dog was on the warm road while two old friends left").split(' ');
    QStringList text;
    while (text.size() < words)
        text << all[text.size() % all.size()];
    return text.join(' ');
}

// An encoder-decoder gets as many tokens on each side. An image has the model's own size.
ModelInput inputOf(const Model &model, int tokens) {
    ModelInput input;
    if (model.config().readsImages()) {
        QImage image(model.photoRecipe().width, model.photoRecipe().height, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, qRgb(x, y, x * y));
        QBuffer file(&input.image);
        image.save(&file, "PNG");
        return input;
    }
    input.text = textOf(std::max(1, tokens + 1 - int(model.tokensOf({textOf(1)}).size())));
    if (model.config().isEncoderDecoder())
        input.target = textOf(tokens - 1);
    return input;
}

void measure(const Model &model, const char *job, int tokens, int runs,
             const std::function<void(int)> &work) {
    report(job, tokens, timeRuns(runs, work), {{"model", model.name()}});
}

// Greedy, but for the end tokens, so that every model writes as many.
int likeliestGoingOn(const Model &model, const std::vector<double> &probabilities) {
    int best = 0;
    double highest = -1;
    for (int id = 0; id < std::ssize(probabilities); ++id) {
        if (probabilities[id] > highest && !model.config().endTokens.contains(id)) {
            best = id;
            highest = probabilities[id];
        }
    }
    return best;
}

// An encoder-decoder reads a sentence first; any other model starts from one token.
void timeWriting(const ModelPtr &model) {
    ModelInput prompt = inputOf(*model, model->config().isEncoderDecoder() ? 16 : 1);
    prompt.target.reset();
    measure(*model, "model_generate", writtenTokens, 11, [&](int) {
        continueText(model, prompt, writtenTokens,
                     [&](const auto &next) { return likeliestGoingOn(*model, next); });
    });
}

void reportMemory(const ModelPtr &model, const QString &name, const ModelRun &run) {
    const Snapshot snapshot(layerScene(run, {}));
    snapshot.values(Stage::Weights, 0);
    const QDir folder(findModel(name));
    qint64 fileBytes = 0;
    for (const QFileInfo &file : folder.entryInfoList({"*.safetensors"}))
        fileBytes += file.size();
    report("model_memory", int(run.queries().size()), {},
           {{"model", model->name()},
            {"peak_rss_mib", memoryMib("VmHWM")},
            {"file_mib", fileBytes >> 20}});
}

// A new process, until it has printed the last layer's weights.
void timeStart(const Model &model, const QString &name) {
    const ModelInput input = inputOf(model, 16);
    QTemporaryFile image;
    if (!image.open() || image.write(input.image) < 0 || !image.flush())
        throw Error(image.errorString());
    QStringList arguments{"compute", "--model", name, "--stage", "weights", "--format", "csv"};
    arguments << "--layer" << QString::number(model.config().layers);
    arguments << (input.image.isEmpty() ? QStringList{"--text", input.text}
                                        : QStringList{"--image", image.fileName()});
    if (input.target)
        arguments << "--target" << *input.target;
    measure(model, "model_start", int(model.tokensOf(input).size()), 11, [&](int) {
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
        const QString name = QCoreApplication::arguments().value(1, "SmolLM2-135M");
        if (findModel(name).isEmpty()) {
            std::fprintf(stderr, "skipped: %s\n", missingModel(name).what());
            return 0;
        }
        const ModelPtr model = Model::open(name);
        const QList<int> lengths = model->config().readsImages() ? QList{1} : QList{16, 128, 512};
        for (const int tokens : lengths)
            reportMemory(model, name, *runModel(model, inputOf(*model, tokens)));
        ModelRunPtr run;
        if (model->writes())
            timeWriting(model);
        for (const auto &[wanted, runs] : {std::pair(16, 41), {128, 15}, {512, 7}}) {
            const ModelInput input = inputOf(*model, wanted);
            const int tokens = int(model->tokensOf(input).size());
            measure(*model, "model_forward", tokens, runs,
                    [&](int) { run = runModel(model, input); });
            measure(*model, "model_map_of_heads", tokens, runs, [&](int) { summariseHeads(*run); });
            measure(*model, "model_change_layer", tokens, 12, [&](int step) {
                Snapshot(layerScene(*run, {step % model->config().layers}))
                    .values(Stage::Weights, 0);
            });
            if (model->config().readsImages())
                break;
        }
        timeStart(*model, name);
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
