#include "ui/presenter/presenter_console.h"

#include "core/base/error.h"
#include "core/lesson/lesson_play.h"
#include "ui/controls/appearance.h"
#include "ui/controls/refusal_bar.h"
#include "ui/presenter/slide_view.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTime>
#include <QTimer>

namespace attention {
namespace {

// Gives its content the proportions of `model`, so that both lay a slide out alike.
class ProportionalBox : public QWidget {
public:
    ProportionalBox(QWidget *content, QWidget &model) : m_content(content), m_model(model) {
        content->setParent(this);
        model.installEventFilter(this);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void resizeEvent(QResizeEvent *) override { fit(); }
    bool eventFilter(QObject *, QEvent *event) override {
        if (event->type() == QEvent::Resize)
            fit();
        return false;
    }

private:
    void fit() { m_content->resize(m_model.size().scaled(size(), Qt::KeepAspectRatio)); }

    QWidget *m_content;
    QWidget &m_model;
};

class NextSlide : public PictureView {
public:
    explicit NextSlide(LessonPlayer &player) : m_player(player) {
        setObjectName("next slide");
        setAccessibleName(attention::tr("After the next click"));
    }

protected:
    Picture compose(QSizeF size) override {
        const auto place = placeAfter(m_player.saved().lesson, m_player.place());
        const Scene &saved = m_player.saved();
        return composeAside(
            place ? startOf(saved, saved.lesson.steps[place->step]) : saved, size,
            [=, &theme = currentTheme(), known = m_player.document().snapshot()](SteadyScales *) {
                try {
                    return place ? composeStep(saved, *place, theme, size, known.get())
                                 : Picture{size};
                } catch (const Error &) { // The player says why once the step is reached.
                    return Picture{size};
                }
            });
    }

    double unitSize() const override { return height() / slideSize(size()).height(); }

private:
    LessonPlayer &m_player;
};

void setPixelSize(QWidget &widget, int size) {
    QFont font = widget.font();
    font.setPixelSize(size);
    widget.setFont(font);
}

QLabel *newTimerLabel(const QElapsedTimer &clock) {
    auto *label = new QLabel;
    label->setAccessibleName(tr("Time since the start"));
    setPixelSize(*label, 30);
    const auto show = [label, &clock] {
        const QTime time = QTime(0, 0).addMSecs(int(clock.elapsed()));
        label->setText(time.toString(time.hour() > 0 ? "h:mm:ss" : "m:ss"));
    };
    show();
    auto *timer = new QTimer(label);
    QObject::connect(timer, &QTimer::timeout, label, show);
    timer->start(250);
    return label;
}

} // namespace

PresenterConsole::PresenterConsole(LessonPlayer &player, QWidget &audience,
                                   const QElapsedTimer &clock, QWidget *controls, QWidget *buttons)
    : m_player(player), m_slide(new SlideView(player)), m_next(new NextSlide(player)),
      m_nextTitle(new QLabel), m_notes(new QPlainTextEdit) {
    setWindowTitle(tr("Presenter – Attention Table"));
    setObjectName("console");
    m_slide->setAnimated(false);
    m_nextTitle->setProperty("kind", "quiet");
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setPlaceholderText(tr("This step has no notes."));
    m_notes->setReadOnly(true);
    m_notes->setFrameShape(QFrame::NoFrame);
    m_notes->document()->setDocumentMargin(12);
    setPixelSize(*m_notes, 20);
    showRefusals(player.document(), *m_slide);

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_nextTitle, 1, Qt::AlignBottom);
    heading->addWidget(newTimerLabel(clock));
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 10, 12, 4);
    grid->setSpacing(10);
    grid->addWidget(controls, 0, 0, 4, 1);
    grid->addWidget(new ProportionalBox(m_slide, audience), 0, 1, 2, 1);
    grid->addWidget(m_notes, 2, 1, 1, 2);
    grid->addLayout(heading, 0, 2);
    grid->addWidget(new ProportionalBox(m_next, audience), 1, 2);
    grid->addWidget(buttons, 3, 1, 1, 2);
    m_notes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    grid->setColumnStretch(1, 5);
    grid->setColumnStretch(2, 3);
    grid->setRowStretch(1, 3);
    grid->setRowStretch(2, 2);

    connect(&player, &LessonPlayer::placeChanged, this, &PresenterConsole::followPlace);
    connect(&player.document(), &Document::snapshotChanged, this, &PresenterConsole::showNotes);
    followPlace();
    m_slide->setFocus();
}

void PresenterConsole::followPlace() {
    const auto next = placeAfter(m_player.saved().lesson, m_player.place());
    m_nextTitle->setText(!next                ? tr("End of the lesson")
                         : next->revealed > 0 ? tr("Next: a reveal")
                                              : tr("Next: step %1").arg(next->step + 1));
    m_next->refresh();
    showNotes();
}

// Notes are the lecturer's alone, so they give the values that the audience is still guessing.
void PresenterConsole::showNotes() {
    View view = m_player.view().view();
    view.hidden.clear();
    const Frame frame(m_player.document().snapshot(), view);
    const auto fill = [this, frame] {
        return [this, notes = frame.fill(frame.scene().lesson.steps.first().notes)] {
            if (notes != m_notes->toPlainText())
                m_notes->setPlainText(notes);
        };
    };
    m_filling.cancel();
    if (isLarge(frame.scene()))
        m_filling.start([fill](const Job::Link &) { return fill(); });
    else
        fill()();
}

} // namespace attention
