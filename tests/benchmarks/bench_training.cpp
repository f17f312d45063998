// Training the example tiny-gpt: one step, and a whole run. training_peer.py has the peer.

#include "core/base/parallel.h"
#include "core/graph/language_model.h"
#include "core/graph/training.h"
#include "core/io/scene/examples.h"
#include "tests/benchmarks/timing.h"

int main() {
    using namespace attention;
    const Scene scene = loadExample("tiny-gpt");
    const int tokens = int(probabilitiesOfSentences(scene).size());
    for (const bool threads : {true, false}) {
        setThreadsOn(threads);
        Trainer trainer(scene);
        report("training_step", tokens, timeRuns(500, [&](int) { trainer.step(); }),
               {{"parallel", threads}});
        report("training_run", tokens,
               timeRuns(10, [&](int) { TrainingRun(scene).at(scene.training.steps); }),
               {{"parallel", threads}, {"steps", scene.training.steps}});
    }
}
