#include "ui/lessons/step_list.h"

#include "core/base/error.h"
#include "core/lesson/challenge_search.h"
#include "ui/controls/appearance.h"
#include "ui/lessons/form_parts.h"
#include "ui/lessons/lesson_questions.h"
#include "ui/platform/page.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/slide.h"
#include "ui/render/paint/paint.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace attention {
namespace {

constexpr QSize thumbnailSize(72, 40);
// Drawn large and then shrunk, because at its own size every line would be a whole pixel.
constexpr QSize drawnSize = thumbnailSize * 4;
constexpr int padding = 2;
constexpr int problemRole = Qt::UserRole;

class StepDelegate : public QStyledItemDelegate {
public:
    explicit StepDelegate(StepList &list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override {
        return thumbnailSize + QSize(100, 2 * padding);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        const Theme &theme = currentTheme();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, QColor(mix(theme.background, theme.accent, 0.16)));
        const QRect picture(option.rect.topLeft() + QPoint(8, padding), thumbnailSize);
        painter->drawPixmap(picture.topLeft(), m_list.thumbnail(index.row()));
        painter->setPen(QColor(theme.rule));
        painter->drawRect(picture.adjusted(0, 0, -1, -1));

        constexpr int size = 13;
        QFont font = option.font;
        font.setPixelSize(size);
        painter->setFont(font);
        const QString title = index.data().toString();
        const int line = lineHeightOf(title, font);
        const QRect words(picture.right() + 9, option.rect.center().y() + 1 - line,
                          option.rect.right() - picture.right() - 12, 2 * line);
        const bool marked = index.data(problemRole).toBool();
        painter->setPen(QColor(theme.ink));
        painter->drawText(words.adjusted(0, 0, 0, marked ? -line : 0), Qt::TextWordWrap, title);
        painter->setPen(QColor(theme.colour(Role::Key)));
        if (marked)
            painter->drawText(words, Qt::AlignBottom, StepList::tr("⚠ Needs attention"));
    }

private:
    StepList &m_list;
};

} // namespace

StepList::StepList(Document &document, QWidget *parent)
    : QListWidget(parent), m_document(document) {
    setAccessibleName(tr("Steps"));
    setFrameShape(NoFrame);
    setItemDelegate(new StepDelegate(*this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(inBrowser ? NoDragDrop : InternalMove);
    connect(model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex &, int from, int, const QModelIndex &, int before) {
                Q_EMIT stepMoved(from, before > from ? before - 1 : before);
            });
    connect(&Appearance::instance(), &Appearance::changed, this, [this] { m_current.clear(); });
}

void StepList::refresh() {
    const Scene &scene = m_document.scene();
    const QList<Step> &steps = scene.lesson.steps;
    const Lesson old = std::exchange(m_listed.lesson, scene.lesson);
    const bool sameNumbers = m_listed == scene; // Their lessons are alike now.
    m_listed = scene;
    const QSignalBlocker quiet(this);
    const int current = std::min(currentRow(), int(steps.size()) - 1);
    while (count() > steps.size())
        delete item(count() - 1);
    while (count() < steps.size())
        addItem(QString());
    for (int index = 0; index < count(); ++index) {
        if (sameNumbers && old.steps.size() == steps.size() && old.steps[index] == steps[index])
            continue;
        m_current.remove(index);
        m_drawing.cancel();
        item(index)->setText(QString::number(index + 1) + ". " +
                             quickTitle(sceneAtStep(scene, index)).left(200));
    }
    setCurrentRow(current);

    m_problems.clear();
    addProblems(lessonProblems(scene, figureNamed));
    m_solving.cancel();
    m_solving.start([this, scene](const Job::Link &link) {
        return [this, found = unreachableChallenges(scene, [&] { return link.isCancelled(); })] {
            if (!found.isEmpty()) {
                addProblems(found);
                Q_EMIT problemsFound();
            }
        };
    });
}

void StepList::addProblems(const QList<LessonProblem> &problems) {
    for (const LessonProblem &problem : problems)
        if (QString &lines = m_problems[problem.step]; !lines.contains(briefly(problem)))
            lines += (lines.isEmpty() ? "" : "\n") + briefly(problem);
    for (int index = 0; index < count(); ++index) {
        item(index)->setData(problemRole, m_problems.contains(index));
        item(index)->setData(Qt::AccessibleDescriptionRole, problemsOf(index));
        item(index)->setToolTip(plainTip(problemsOf(index)));
    }
    viewport()->update();
}

// The form below takes more or less room from step to step. A step that moved from under the
// pointer would lose its click.
void StepList::resizeEvent(QResizeEvent *event) {
    QListWidget::resizeEvent(event);
    if (!m_isPressed)
        scrollTo(currentIndex());
}

bool StepList::viewportEvent(QEvent *event) {
    const QEvent::Type type = event->type();
    const bool wasPressed = m_isPressed;
    m_isPressed = type == QEvent::MouseButtonPress ||
                  (m_isPressed && type != QEvent::MouseButtonRelease && type != QEvent::Drop);
    const bool taken = QListWidget::viewportEvent(event);
    if (wasPressed && !m_isPressed)
        scrollTo(currentIndex());
    return taken;
}

QPixmap StepList::thumbnail(int step) {
    if (!m_current.contains(step) && step < m_listed.lesson.steps.size() && !isDrawing())
        m_drawing.start([this, step, scene = m_listed, &theme = currentTheme(),
                         known = m_document.snapshot()](const Job::Link &) {
            std::optional<Picture> slide;
            failureOf([&] { // A step that has no numbers is marked, and its mark says why.
                Picture made =
                    composeStep(scene, {step, 0}, theme, slideSize(drawnSize), known.get());
                shadeRasters(made, drawnSize.height() / made.size.height());
                slide = std::move(made);
            });
            return [this, step, slide] { keepThumbnail(step, slide); };
        });
    return m_thumbnails.value(step);
}

void StepList::keepThumbnail(int step, const std::optional<Picture> &slide) {
    QImage image(drawnSize, QImage::Format_RGB32);
    image.fill(slide ? currentTheme().background : currentTheme().masked);
    if (slide) {
        QPainter painter(&image);
        paint(painter, *slide, {.scale = image.height() / slide->size.height()});
    }
    QPixmap &pixmap = m_thumbnails[step] = QPixmap::fromImage(image.scaled(
        thumbnailSize * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    m_current << step;
    viewport()->update(); // Which asks for the next one.
}

} // namespace attention
