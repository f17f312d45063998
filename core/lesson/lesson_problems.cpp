#include "core/lesson/lesson_play.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/graph/cell_address.h"
#include "core/lesson/challenge.h"
#include "core/teach/placeholders.h"

namespace attention {
namespace {

class StepChecker {
public:
    StepChecker(const Scene &base, int index, const FigureCheck &checkFigure)
        : m_step(base.lesson.steps[index]),
          m_scene(withOptions(startOf(base, m_step), m_step.changes)),
          m_shown(sceneAtStep(base, index)) {
        checkView(checkFigure);
        checkChanges();
        if (m_step.challenge)
            checkChallenge();
        for (const auto &[key, words] : stepWords)
            for (const QString &text :
                 words == &Step::points ? m_step.pointList() : QStringList(m_step.*words))
                checkWords(key, text);
    }

    const QStringList &messages() const { return m_messages; }

private:
    void note(const QString &key, const QString &cause) { m_messages << key + ": " + cause; }

    // Notes the Error that `attempt` throws, if any. True if there was none.
    bool check(const QString &key, const std::function<void()> &attempt) {
        try {
            attempt();
            return true;
        } catch (const Error &error) {
            note(key, error.message());
            return false;
        }
    }

    void checkInput(const QString &key, const QString &address) {
        check(key + ' ' + address, [&] {
            if (!parseCell(m_scene, address, m_step.head).isInputOf(m_scene))
                throw Error(attention::tr("this cell is computed; an input is needed"));
        });
    }

    void checkView(const FigureCheck &checkFigure) {
        const bool hasHead = check("head", [&] {
            if (m_step.head == Step::removedHead)
                throw Error(attention::tr("its head has been removed"));
            requireStage(m_scene, Stage::Weights, m_step.head);
        });
        if (checkFigure && !m_step.isCard())
            check("page", [&] { checkFigure(m_scene, hasHead ? m_step.head : 0, m_step.page); });
        if (!m_step.select.isEmpty())
            check("select " + m_step.select,
                  [&] { parseCell(m_scene, m_step.select, m_step.head); });
        if (!m_step.follow.isEmpty())
            check("follow", [&] { parseIndex(m_scene, Axis::Queries, 0, m_step.follow); });
        if (!m_step.slider.isEmpty())
            checkInput("slider", m_step.slider);
        for (const QString &region : m_step.hide)
            check("hide " + region, [&] { parseRegion(m_scene, region, m_step.head); });
        for (const QString &region : m_step.cover)
            check("cover " + region, [&] { parseRegion(m_scene, region, m_step.head); });
    }

    void checkChanges() {
        const StepChanges &changes = m_step.changes;
        for (const auto &[address, value] : changes.values)
            checkInput("set", address);
        if (changes.options.mask && !maskFits(*changes.options.mask, m_scene))
            note("mask",
                 attention::tr("must be %1×%2").arg(m_scene.queryCount()).arg(m_scene.keyCount()));
        check("layer", [&] {
            const int number = changes.options.layerNumber.value_or(1);
            if (number > limits::layers)
                throw Error(attention::tr("its layer has been removed"));
            requireLayer(m_scene, number - 1);
        });
        check("order", [&] {
            for (const QString &token : changes.order)
                parseIndex(m_scene, Axis::Queries, 0, token);
            if (!tokenOrder(m_scene, m_step))
                throw Error(trn("must name {the one token|each of the %n tokens} once",
                                m_scene.queryCount()));
        });
        check("set", [&] { const Snapshot refusesOverflow(m_shown); });
    }

    void checkChallenge() {
        // Machines differ in the last digits of training, and an answer names its exact numbers.
        if (m_step.changes.trained > 0)
            note("challenge",
                 attention::tr("it cannot start from training steps; train the scene instead"));
        check("challenge", [this] { PosedChallenge(m_shown).requireUnsolved(); });
    }

    void checkWords(const QString &key, const QString &text) {
        for (const QString &problem : placeholderProblems(text, m_shown, m_step.head))
            note(key, problem);
    }

    const Step &m_step;
    Scene m_scene;
    Scene m_shown;
    QStringList m_messages;
};

} // namespace

QList<LessonProblem> lessonProblems(const Scene &scene, const FigureCheck &checkFigure) {
    QList<LessonProblem> problems;
    for (int step = 0; step < scene.lesson.steps.size(); ++step) {
        const StepChecker checker(scene, step, checkFigure);
        for (const QString &message : checker.messages())
            problems.append({step, message});
    }
    return problems;
}

} // namespace attention
