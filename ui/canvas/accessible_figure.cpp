#include "ui/canvas/accessible_figure.h"

#include "core/teach/explain.h"

#include <QApplication>

namespace attention {
namespace {

constexpr std::size_t mostPartsKept = 2000;

AccessibleFigure::Content contentOf(Canvas &canvas) {
    const Picture &picture = canvas.picture();
    AccessibleFigure::Content content{canvas.view().frame(), picture.grids, {}};
    for (const Layer &layer : picture.layers) {
        if (layer.kind != Layer::Plain) // Tables and arithmetic are told in their own ways.
            continue;
        QStringList words;
        QRectF rect;
        for (const Item &item : layer.items)
            if (const auto *lettering = std::get_if<Lettering>(&item.content)) {
                words << lettering->text;
                rect |= item.bounds;
            }
        if (!layer.spoken.isEmpty()) {
            words = {layer.spoken};
            for (const Item &item : layer.items)
                rect |= item.bounds;
        }
        if (!words.isEmpty())
            content.passages.push_back({words.join(' '), rect});
    }
    const std::optional<Cell> &selection = content.frame.view().selection;
    content.passages.push_back({selection ? spokenArithmetic(content.frame, *selection)
                                          : Canvas::tr("Select a number with the arrow keys."),
                                QRectF({}, picture.size)});
    return content;
}

bool sameTables(const AccessibleFigure::Content &one, const AccessibleFigure::Content &other) {
    return std::equal(one.grids.begin(), one.grids.end(), other.grids.begin(), other.grids.end(),
                      [&](const Grid &a, const Grid &b) {
                          return a.stage == b.stage && a.head == b.head &&
                                 a.transposed == b.transposed &&
                                 shapeOf(one.frame.scene(), a.stage, a.head) ==
                                     shapeOf(other.frame.scene(), b.stage, b.head);
                      });
}

void announce(QAccessibleInterface *source, QAccessible::Event type) {
    QAccessibleEvent event(source, type);
    QAccessible::updateAccessibility(&event);
}

} // namespace

QString spokenArithmetic(const Frame &frame, const Cell &cell) {
    const Explanation explanation = explain(frame, cell);
    return (explanation.title + ". " + toText(explanation.equation()) + ". " + explanation.note)
        .trimmed();
}

void AccessibleFigure::install() {
    QAccessible::installFactory([](const QString &, QObject *object) -> QAccessibleInterface * {
        auto *canvas = qobject_cast<Canvas *>(object);
        return canvas ? new AccessibleFigure(canvas) : nullptr;
    });
}

AccessibleFigure::AccessibleFigure(Canvas *canvas)
    : QAccessibleWidget(canvas, QAccessible::Grouping) {
    QObject::connect(canvas, &Canvas::pictureChanged, &m_connections, [this] { followPicture(); });
    // Queued, so that it follows Qt's own announcement of the canvas.
    QObject::connect(
        qApp, &QApplication::focusChanged, &m_connections,
        [this] {
            m_announced.reset();
            announceSelection();
        },
        Qt::QueuedConnection);
}

AccessibleFigure::~AccessibleFigure() {
    dropParts({});
}

const AccessibleFigure::Content &AccessibleFigure::content() const {
    if (!m_content)
        m_content.emplace(contentOf(canvas()));
    return *m_content;
}

QAccessibleInterface *AccessibleFigure::part(Place place) const {
    QAccessible::Id &id = m_parts[place];
    if (id == 0)
        id = QAccessible::registerAccessibleInterface(
            makeAccessiblePart(const_cast<AccessibleFigure &>(*this), place));
    return QAccessible::accessibleInterface(id);
}

std::optional<AccessibleFigure::Place> AccessibleFigure::selectedPlace() const {
    const std::optional<Cell> &cell = content().frame.view().selection;
    if (!cell)
        return std::nullopt;
    for (int index = 0; index < int(content().grids.size()); ++index)
        if (const Grid &grid = content().grids[index]; cell->overlaps({grid.stage, grid.head}))
            return grid.transposed ? Place{index, cell->column, cell->row}
                                   : Place{index, cell->row, cell->column};
    return Place{ownChildCount() - 1};
}

QRect AccessibleFigure::globalRect(const QRectF &inPicture) const {
    if (inPicture.isEmpty())
        return {};
    return canvas().toWidget(inPicture).toAlignedRect().translated(canvas().mapToGlobal(QPoint()));
}

// Qt still asks while the canvas is being destroyed, when it is no longer a Canvas.
int AccessibleFigure::ownChildCount() const {
    if (!qobject_cast<Canvas *>(object()))
        return 0;
    return int(content().grids.size() + content().passages.size());
}

int AccessibleFigure::childCount() const {
    return ownChildCount() + QAccessibleWidget::childCount();
}

QAccessibleInterface *AccessibleFigure::child(int index) const {
    const int own = ownChildCount();
    return index >= 0 && index < own ? part({index}) : QAccessibleWidget::child(index - own);
}

int AccessibleFigure::indexOfChild(const QAccessibleInterface *wanted) const {
    for (int index = 0; index < childCount(); ++index)
        if (child(index) == wanted)
            return index;
    return -1;
}

QAccessibleInterface *AccessibleFigure::focusChild() const {
    const auto place = ownChildCount() > 0 && canvas().hasFocus() ? selectedPlace() : std::nullopt;
    return place ? part(*place) : QAccessibleWidget::focusChild();
}

void AccessibleFigure::followPicture() {
    const std::optional<Content> before = std::exchange(m_content, std::nullopt);
    if (before && !m_parts.empty()) {
        if (!sameTables(*before, content()) ||
            before->passages.size() != content().passages.size()) {
            dropParts({});
            m_announced.reset();
            announce(this, QAccessible::ObjectReorder);
        } else if (m_parts.size() > mostPartsKept) {
            dropParts(selectedPlace());
        }
    }
    announceSelection();
}

void AccessibleFigure::announceSelection() {
    if (!QAccessible::isActive() || !qobject_cast<Canvas *>(object()) || !canvas().hasFocus())
        return;
    const std::optional<Place> place = selectedPlace();
    const std::optional<Place> before = std::exchange(m_announced, place);
    QAccessibleInterface *source = place ? part(*place) : this;
    const QString text = source->text(QAccessible::Name);
    const bool reworded = std::exchange(m_announcedText, text) != text;
    if (place != before)
        announce(source, QAccessible::Focus);
    else if (place && reworded)
        announce(source, QAccessible::NameChanged);
}

void AccessibleFigure::dropParts(const std::optional<Place> &spared) {
    for (const auto &[place, id] : std::exchange(m_parts, {}))
        if (spared && (place == *spared || place.row == Place::whole))
            m_parts[place] = id;
        else
            QAccessible::deleteAccessibleInterface(id);
}

} // namespace attention
