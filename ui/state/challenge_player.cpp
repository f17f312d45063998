#include "ui/state/challenge_player.h"

#include "core/base/error.h"
#include "core/io/homework/answers_file.h"
#include "core/lesson/challenge_search.h"
#include "core/teach/explain.h"

#include <QDir>
#include <QSettings>

namespace attention {
namespace {

// A browser's tabs each hold a copy of a file and store it whole, so there each challenge has a
// file of its own, beside the settings.
QSettings storeOf([[maybe_unused]] const QString &id) {
#ifdef Q_OS_WASM
    return {QFileInfo(QSettings().fileName()).dir().filePath("answer-" + id + ".ini"),
            QSettings::IniFormat};
#else
    return QSettings();
#endif
}

void keepAttempt(const QString &id, const Attempt &attempt) {
    QVariantMap values;
    for (const auto &[place, value] : attempt.asKeyValueRange())
        values.insert(place, value);
    storeOf(id).setValue("answers/" + id, values);
}

} // namespace

Attempt keptAttempt(const QString &id) {
    Attempt attempt;
    for (const auto &[place, value] : storeOf(id).value("answers/" + id).toMap().toStdMap())
        attempt.insert(place, value.toDouble());
    return attempt;
}

ChallengePlayer::ChallengePlayer(Document &document) : m_document(document) {
    connect(&document, &Document::sceneChanged, this, &ChallengePlayer::followScene);
    connect(&document, &Document::gestureEnded, this, &ChallengePlayer::followScene);
}

Scene ChallengePlayer::begin(const Scene &shown) {
    end();
    m_document.confineTo(PosedChallenge::of(shown));
    if (!posed())
        return shown;
    m_id = challengeId(*posed());
    // What was kept may lie outside a range that has narrowed since.
    if (const Attempt kept = m_isPresenting ? Attempt() : keptAttempt(m_id);
        failureOf([&] { m_isSolved = posed()->isSolvedBy(kept); }).isEmpty())
        m_attempt = kept;
    return posed()->sceneOf(m_attempt);
}

void ChallengePlayer::end() {
    m_document.confineTo(nullptr);
    m_attempt.clear();
    m_nudge.clear();
    m_isSolved = m_showsHint = false;
}

void ChallengePlayer::followScene() {
    if (posed() && !posed()->isCount() && !m_document.inGesture())
        take(posed()->attemptIn(m_document.scene()));
}

void ChallengePlayer::take(const Attempt &attempt) {
    if (std::exchange(m_attempt, attempt) == attempt)
        return;
    m_isSolved = posed()->isSolvedBy(attempt);
    if (!m_isPresenting || m_isSolved)
        keepAttempt(m_id, attempt);
    if (!m_nudge.isEmpty())
        findNudge();
    Q_EMIT changed();
    Q_EMIT tried();
}

std::optional<double> ChallengePlayer::count() const {
    return m_attempt.contains(countKey) ? std::optional(m_attempt[countKey]) : std::nullopt;
}

void ChallengePlayer::setCount(std::optional<double> count) {
    if (posed() && posed()->isCount())
        take(count ? Attempt{{countKey, *count}} : Attempt());
}

void ChallengePlayer::reset() {
    setCount(std::nullopt);
    m_document.resetAll();
}

const QString &ChallengePlayer::ownHint() const {
    return m_document.scene().lesson.steps.first().hint;
}

QString ChallengePlayer::hint() const {
    return m_showsHint ? ownHint() : QString();
}

bool ChallengePlayer::hasMoreHints() const {
    return posed() && !m_isSolved &&
           (hint() != ownHint() || (m_nudge.isEmpty() && !posed()->isCount()));
}

void ChallengePlayer::askForHint() {
    if (!hasMoreHints())
        return;
    if (hint() == ownHint())
        findNudge();
    m_showsHint = true;
    Q_EMIT changed();
}

void ChallengePlayer::findNudge() {
    const Scene &scene = m_document.scene();
    if (m_isSolved) {
        m_nudge = tr("Nothing more needs to move.");
    } else if (const std::optional<Nudge> nudge = bestNudge(*posed(), scene)) {
        const QString slider = cellTitle(scene, nudge->input);
        m_nudge = (nudge->isUp ? tr("Try raising “%1”.") : tr("Try lowering “%1”.")).arg(slider);
    } else {
        m_nudge = tr("From here no slider helps alone. Move two, or reset the step.");
    }
}

} // namespace attention
