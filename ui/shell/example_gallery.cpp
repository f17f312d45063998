#include "ui/shell/example_gallery.h"

#include "core/base/translation.h"
#include "core/io/scene/examples.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/platform/messages.h"
#include "ui/render/figures/figure.h"
#include "ui/render/paint/paint.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QTimer>

namespace attention {
namespace {

constexpr int narrowestCard = 220, widestCard = 304, mostColumns = 4, gap = 10, padding = 14;
constexpr QSizeF thumbnailSize(552, 258); // In a picture's units.

Picture thumbnailOf(const QString &name, const Scene &scene, const Theme &theme) {
    static const QHash<QString, QString> figures{{"dinner", "table/alone"},
                                                 {"restaurants", "table/alone"},
                                                 {"misconceptions", "chart:queries-keys"},
                                                 {"two-heads", "heads"},
                                                 {"sentence", "lines"},
                                                 {"word-order", "p"},
                                                 {"why-scale", "chart:saturation"},
                                                 {"block", "page:block"},
                                                 {"learning", "page:learning"},
                                                 {"rope", "page:rope"},
                                                 {"kv-cache", "page:cache"},
                                                 {"challenges", "chart:what-if"},
                                                 {"real-model", "sentence/alone"},
                                                 {"translation", "sentence/alone"},
                                                 {"picture", "image"}};
    const int head = scene.lesson.steps.isEmpty() ? 0 : scene.lesson.steps.first().head;
    const View view{.figure = figures.value(name, "weights"), .head = head, .decimals = 2};
    const double room = view.figure.startsWith("page:") ? 1.8 : 1; // A page is shown in miniature.
    return composeFigure(Frame(std::make_shared<Snapshot>(scene), view), theme,
                         {.title = false,
                          .formula = false,
                          .colourBar = false,
                          .prose = false,
                          .smallestText = 14,
                          .largeText = 44 * room},
                         room * thumbnailSize);
}

} // namespace

// A thumbnail, a title, a summary, and at the foot the lesson's length and a mark.
class ExampleCard : public QPushButton {
public:
    ExampleCard(const QString &name, int number, int width)
        : m_title(QString("%1. %2").arg(number).arg(exampleTitle(name))) {
        setObjectName(name);
        setAccessibleName(exampleTitle(name));
        setAccessibleDescription(exampleSummary(name));
        setFixedWidth(width);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    void setMark(const QString &mark) { m_mark = mark; }
    void showPreview(const Picture &thumbnail, qsizetype steps) {
        m_thumbnail = thumbnail;
        m_length = trn("%n {step|steps}", steps);
        update();
    }

    QSize sizeHint() const override {
        return {width(), summaryRect().bottom() + QFontMetrics(smallFont()).height() + padding};
    }

protected:
    void paintEvent(QPaintEvent *) override {
        const Theme &theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(hasFocus() || underMouse() ? theme.accent : theme.rule),
                            hasFocus() ? 2 : 1));
        painter.setBrush(QColor(theme.background));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9, 9);

        const auto write = [&](const QRect &rect, int flags, const QFont &face, QRgb colour,
                               const QString &text) {
            painter.setFont(face);
            painter.setPen(QColor(colour));
            painter.drawText(rect, flags, text);
        };
        const QRect foot = rect().adjusted(padding, 0, -padding, -padding / 2);
        write(titleRect(), Qt::TextWordWrap, titleFont(), theme.ink, m_title);
        write(summaryRect(), Qt::TextWordWrap, smallFont(), theme.muted, accessibleDescription());
        write(foot, Qt::AlignBottom | Qt::AlignLeft, smallFont(), theme.ink, m_length);
        write(foot, Qt::AlignBottom | Qt::AlignRight, titleFont(), theme.accent, m_mark);

        if (m_thumbnail.layers.empty())
            return;
        const double ratio = devicePixelRatioF();
        painter.scale(1 / ratio, 1 / ratio);
        paint(painter, m_thumbnail, {.scale = width() / m_thumbnail.size.width() * ratio});
    }

private:
    QFont titleFont() const {
        QFont face = font();
        face.setWeight(QFont::DemiBold);
        return face;
    }
    QFont smallFont() const {
        QFont face = font();
        face.setPixelSize(scaled(*this, 13));
        return face;
    }
    QRect textRect(int top, const QFont &face, const QString &text) const {
        QRect rect(padding, top, width() - 2 * padding, 0);
        rect.setHeight(QFontMetrics(face).boundingRect(rect, Qt::TextWordWrap, text).height());
        return rect;
    }
    QRect titleRect() const {
        return textRect(qRound(width() * thumbnailSize.height() / thumbnailSize.width()),
                        titleFont(), m_title);
    }
    QRect summaryRect() const {
        return textRect(titleRect().bottom() + 4, smallFont(), accessibleDescription());
    }

    QString m_title, m_length, m_mark;
    Picture m_thumbnail;
};

ExampleGallery::ExampleGallery(const Scene &open, QWidget *parent) : QDialog(parent) {
    setWindowTitle(tr("Examples"));
    const QSize room = screen()->availableSize() - QSize(20, 60);
    constexpr int scrollBarWidth = 12;
    QWidget *cards =
        layOutCourse(std::min(parent->window()->width(), room.width()) - scrollBarWidth);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setAlignment(Qt::AlignHCenter);
    scroller->setWidget(cards);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    resize((cards->size() + QSize(scrollBarWidth, 0)).boundedTo(room));

    if (ExampleCard *next = cardOf(exampleAfter(open)))
        next->setMark(tr("Comes next"));
    if (ExampleCard *current = cardOf(exampleTitled(open.title))) {
        current->setMark(tr("Open now"));
        current->setFocus();
        QTimer::singleShot(0, current, [=] { // Once it has its place.
            scroller->ensureWidgetVisible(current, 0, scroller->height() / 2);
        });
    }
    loadPreviews(0);
}

QWidget *ExampleGallery::layOutCourse(int room) {
    const int columns =
        std::clamp((room - gap) / (scaled(*this, narrowestCard) + gap), 1, mostColumns);
    const int width = std::min((room - gap) / columns - gap, scaled(*this, widestCard));
    auto *cards = new QWidget;
    auto *grid = new QGridLayout(cards);
    grid->setContentsMargins(gap, 0, gap, gap);
    grid->setSpacing(gap);
    for (const CoursePart &part : course()) {
        QLabel *heading = plainLabel("heading");
        heading->setText(part.title);
        heading->setFixedWidth(columns * (width + gap) - gap);
        grid->addWidget(heading, grid->rowCount(), 0, 1, columns);
        const int top = grid->rowCount();
        for (int index = 0; index < part.examples.size(); ++index) {
            const QString &name = part.examples[index];
            auto *card = new ExampleCard(name, int(m_cards.size()) + 1, width);
            grid->addWidget(card, top + index / columns, index % columns);
            m_cards << card;
            connect(card, &QPushButton::clicked, this, [this, name] {
                m_chosen = name;
                accept();
            });
        }
    }
    return cards;
}

ExampleCard *ExampleGallery::cardOf(const QString &name) const {
    return m_cards.value(exampleNames().indexOf(name));
}

void ExampleGallery::loadPreviews(qsizetype first) {
    if (first == m_cards.size())
        return;
    m_loading.start([this, first, name = m_cards[first]->objectName(),
                     &theme = currentTheme()](const Job::Link &) {
        const Scene scene = loadExample(name);
        return [this, first, thumbnail = thumbnailOf(name, scene, theme),
                steps = scene.lesson.steps.size()] {
            m_cards[first]->showPreview(thumbnail, steps);
            loadPreviews(first + 1);
        };
    });
}

} // namespace attention
