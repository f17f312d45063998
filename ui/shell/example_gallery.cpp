#include "ui/shell/example_gallery.h"

#include "core/io/scene/examples.h"
#include "ui/controls/appearance.h"
#include "ui/render/figures/figure.h"
#include "ui/render/paint/paint.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace attention {
namespace {

constexpr QSize cardSize(304, 212);
constexpr int thumbnailHeight = 142;
constexpr double thumbnailScale = 0.55;

Picture thumbnailOf(const QString &name, const Scene &scene) {
    static const QHash<QString, QString> figures{{"dinner", "table/alone"},
                                                 {"restaurants", "table/alone"},
                                                 {"misconceptions", "chart:queries-keys"},
                                                 {"two-heads", "heads"},
                                                 {"sentence", "lines"},
                                                 {"word-order", "p"},
                                                 {"why-scale", "chart:saturation"},
                                                 {"real-model", "sentence/alone"},
                                                 {"translation", "sentence/alone"},
                                                 {"picture", "image"}};
    const int head = scene.lesson.steps.isEmpty() ? 0 : scene.lesson.steps.first().head;
    const View view{.figure = figures.value(name, "weights"), .head = head, .decimals = 2};
    return composeFigure(Frame(std::make_shared<Snapshot>(scene), view), currentTheme(),
                         {.title = false,
                          .formula = false,
                          .colourBar = false,
                          .prose = false,
                          .smallestText = 14,
                          .largeText = 24 / thumbnailScale},
                         QSizeF(cardSize.width(), thumbnailHeight) / thumbnailScale);
}

class ExampleCard : public QPushButton {
public:
    explicit ExampleCard(const QString &name) {
        const Scene scene = loadExample(name);
        m_thumbnail = thumbnailOf(name, scene);
        setObjectName(name);
        setAccessibleName(scene.title);
        setAccessibleDescription(exampleSummary(name));
        setFixedSize(cardSize);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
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

        QRect words = rect().adjusted(14, thumbnailHeight, -14, -4);
        QFont face = font();
        face.setWeight(QFont::DemiBold);
        painter.setFont(face);
        painter.setPen(QColor(theme.ink));
        painter.drawText(
            words, Qt::AlignTop,
            painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, words.width()));
        face = font();
        face.setPixelSize(13);
        painter.setFont(face);
        painter.setPen(QColor(theme.muted));
        words.setTop(words.top() + 22);
        painter.drawText(words, Qt::TextWordWrap, accessibleDescription());

        const double ratio = devicePixelRatioF();
        painter.scale(1 / ratio, 1 / ratio);
        paint(painter, m_thumbnail, {.scale = thumbnailScale * ratio});
    }

private:
    Picture m_thumbnail;
};

} // namespace

ExampleGallery::ExampleGallery(QWidget *parent) : QDialog(parent) {
    setWindowTitle(tr("Examples"));
    auto *cards = new QWidget;
    auto *grid = new QGridLayout(cards);
    grid->setSpacing(10);
    const int room = parent ? parent->window()->width() : screen()->availableSize().width();
    const int columns = std::clamp((room - 20) / (cardSize.width() + 10), 1, 3);
    const QStringList names = exampleNames();
    for (int index = 0; index < names.size(); ++index) {
        auto *card = new ExampleCard(names[index]);
        grid->addWidget(card, index / columns, index % columns);
        connect(card, &QPushButton::clicked, this, [this, name = names[index]] {
            m_chosen = name;
            accept();
        });
    }
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setAlignment(Qt::AlignHCenter);
    scroller->setWidget(cards);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    resize((cards->sizeHint() + QSize(12, 0)).boundedTo(screen()->availableSize() - QSize(20, 60)));
}

} // namespace attention
