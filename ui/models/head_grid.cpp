#include "ui/models/head_grid.h"

#include "core/base/number_format.h"
#include "ui/controls/appearance.h"
#include "ui/platform/messages.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QVBoxLayout>

namespace attention {
namespace {

constexpr int side = 48;
constexpr int cellWidth = side + 10;
constexpr int captionHeight = 15;

} // namespace

HeadGrid::HeadGrid(QWidget *parent)
    : QFrame(parent, Qt::Popup), m_order(new QComboBox), m_hint(plainLabel("quiet")),
      m_heads(new QListWidget) {
    setFrameShape(StyledPanel);
    setAttribute(Qt::WA_NoMouseReplay); // A click on the button that opened it only closes it.
    m_order->setAccessibleName(tr("Sort by"));
    m_order->addItem(tr("Layer and head"));
    for (const HeadPattern pattern : headPatterns)
        m_order->addItem(patternTitle(pattern));
    m_heads->setAccessibleName(tr("Heads"));
    m_heads->setViewMode(QListView::IconMode);
    m_heads->setMovement(QListView::Static);
    m_heads->setResizeMode(QListView::Adjust);
    m_heads->setIconSize({side, side});
    m_heads->setFrameShape(NoFrame);
    m_heads->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_heads->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QFont smaller = font();
    smaller.setPixelSize(12);
    m_heads->setFont(smaller);

    auto *top = new QHBoxLayout;
    top->addWidget(new QLabel(m_order->accessibleName()));
    top->addWidget(m_order);
    top->addWidget(m_hint, 1);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_heads);

    connect(m_order, &QComboBox::activated, this, [this] {
        fill();
        m_heads->scrollToTop();
    });
    const auto choose = [this](const QListWidgetItem *item) {
        m_current = item->data(Qt::UserRole).toPoint();
        Q_EMIT chosen(m_current.x(), m_current.y());
    };
    connect(m_heads, &QListWidget::currentItemChanged, this, choose);
    connect(m_heads, &QListWidget::itemClicked, this, &QWidget::hide);
    connect(m_heads, &QListWidget::itemActivated, this, &QWidget::hide);
}

void HeadGrid::popUp(const ModelRunPtr &run, int layer, int head, const QWidget &anchor) {
    m_run = run;
    m_current = {layer, head};
    const ModelConfig &config = run->model->config();
    const QRect room = anchor.screen()->availableGeometry();
    const QPoint corner = anchor.mapToGlobal(anchor.rect().bottomRight());
    const QSize wanted(std::max(config.heads, 10) * cellWidth + 44,
                       config.layers * (cellWidth + captionHeight) + 70);
    const QSize size = wanted.boundedTo({room.width(), std::max(300, room.bottom() - corner.y())});
    setGeometry({{std::max(room.left(), std::min(corner.x(), room.right()) - size.width()),
                  std::min(corner.y(), room.bottom() - size.height())},
                 size});
    fill();
    show();
    m_heads->setFocus();
}

void HeadGrid::fill() {
    const bool sorted = m_order->currentIndex() > 0;
    const HeadPattern pattern = headPatterns[sorted ? m_order->currentIndex() - 1 : 0];
    std::vector<HeadSummary> heads = summariseHeads(*m_run);
    if (sorted)
        std::ranges::stable_sort(heads, std::greater(),
                                 [&](const HeadSummary &head) { return head.score(pattern); });
    m_hint->setText(!sorted ? tr("Each is labelled layer·head.")
                    : pattern == HeadPattern::Induction && heads.front().score(pattern) == 0
                        ? tr("Induction needs a text in which tokens repeat.")
                        : tr("Each is labelled layer·head, over its score from 0 to 1."));
    const QSignalBlocker quiet(m_heads);
    m_heads->clear();
    m_heads->setGridSize({cellWidth, cellWidth + captionHeight * (sorted ? 2 : 1)});
    for (const HeadSummary &head : heads) {
        QString caption = QString("%1·%2").arg(head.layer + 1).arg(head.head + 1);
        if (sorted)
            caption += '\n' + formatShown(head.score(pattern), 2);
        QStringList lines{tr("Layer %1, head %2").arg(head.layer + 1).arg(head.head + 1)};
        for (const HeadPattern each : headPatterns)
            lines << patternTitle(each) + ": " + formatShown(head.score(each), 2);
        auto *item = new QListWidgetItem(caption, m_heads);
        item->setData(Qt::UserRole, QPoint(head.layer, head.head));
        item->setData(Qt::AccessibleTextRole, lines.join(", "));
        item->setToolTip(lines.join('\n'));
        if (QPoint(head.layer, head.head) == m_current)
            m_heads->setCurrentItem(item);
    }
}

void HeadGrid::hideEvent(QHideEvent *) {
    m_run.reset();
}

} // namespace attention
