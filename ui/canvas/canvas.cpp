#include "ui/canvas/canvas.h"

#include "core/teach/explain.h"
#include "core/teach/pooled_weights.h"
#include "ui/canvas/accessible_figure.h"
#include "ui/canvas/cell_menu.h"
#include "ui/canvas/phrase_places.h"
#include "ui/controls/appearance.h"
#include "ui/render/draw/room.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace attention {

Canvas::Canvas(Document &document, ViewState &view, QWidget *parent)
    : PictureView(parent), PhraseHost(*this, document, view) {
    AccessibleFigure::install();
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(280, 100); // It scrolls, and the bars below it cannot.
    setAccessibleName(tr("Figure"));
    connect(&view, &ViewState::changed, this, [this, shown = std::pair(QString(), 0)]() mutable {
        // On another page or head, the pointer is no longer over that cell.
        const std::pair now(m_view.view().figure, m_view.view().head);
        if (std::exchange(shown, now) != now) {
            m_hover.reset();
            scrollTo(toWidget({0, 0, 1, 1}));
        }
        refresh();
    });
    connect(&document, &Document::gestureEnded, this, &Canvas::refresh);
    connect(this, &PictureView::pictureChanged, this, [this] { m_phrases.reset(); });
    connect(&document, &Document::sceneChanged, this, [this] { m_phrases.reset(); });
}

QList<PhrasePlace> Canvas::phrasePlaces() {
    const Picture &shown = picture();
    const Scene &scene = m_document.scene();
    if (!m_phrases)
        m_phrases = phrasesIn(shown, scene, std::min(m_view.view().head, scene.headCount() - 1));
    QList<PhrasePlace> places = *m_phrases;
    for (PhrasePlace &place : places)
        place.rect = toWidget(place.rect);
    return places;
}

std::optional<PhrasePlace> Canvas::phraseAt(QPointF widgetPoint) {
    for (const PhrasePlace &place :
         isSlide() && !m_editsSlide ? QList<PhrasePlace>() : phrasePlaces())
        if (place.rect.contains(widgetPoint))
            return place;
    return std::nullopt;
}

void Canvas::editNames() {
    const std::optional<Cell> cell = m_view.view().selection;
    const std::optional<Phrase> name =
        cell ? namePhrase(m_document.scene(), stageInfo(cell->stage).rows, cell->head, cell->row)
             : std::nullopt;
    editPhrase(name.value_or(Phrase()), name ? rectOf(*cell).center() : QPointF());
}

void Canvas::revealNames(const Cell &input) {
    if (!isSlide())
        m_view.showFigure(homeFigure(m_document.scene(), input.stage, m_view.view().head));
}

QRectF Canvas::rectOf(const Cell &cell) {
    const Grid *grid = picture().gridOf(cell);
    return grid ? toWidget(grid->rectOf(cell)) : QRectF();
}

void Canvas::goTo(const Cell &cell) {
    const int head = stageInfo(cell.stage).perHead ? cell.head : m_view.view().head;
    if (!hasCell(m_document.scene(), cell))
        return;
    m_hover.reset();
    // A pooled heatmap has a place for the cell, but not its number.
    const bool isPooled = poolingOf(m_view.view()).value_or(Pooling()) != Pooling();
    m_view.goTo(cell, picture().gridOf(cell) && !isPooled
                          ? m_view.view().figure
                          : homeFigure(m_document.scene(), cell.stage, head));
}

void Canvas::zoomBy(double factor) {
    const auto &selection = m_view.view().selection;
    const auto &grids = picture().grids;
    const auto largest =
        std::max_element(grids.begin(), grids.end(), [](const Grid &a, const Grid &b) {
            return a.rect.width() * a.rect.height() < b.rect.width() * b.rect.height();
        });
    if (selection && !rectOf(*selection).isEmpty())
        m_view.zoom(*selection, factor);
    else if (largest != grids.end())
        m_view.zoom(largest->cellAt(largest->rect.center()), factor);
}

Picture Canvas::compose(QSizeF size) {
    steadyScales().held = m_document.inGesture();
    const Frame frame = m_view.frame();
    return composeAside(
        frame.scene(), size,
        [=, &theme = currentTheme(), options = figureOptions()](SteadyScales *scales) {
            return composeFigure(frame, theme, options, size, scales);
        });
}

double Canvas::unitSize() const {
    return screenScale(size()).unit;
}

FigureOptions Canvas::figureOptions() const {
    FigureOptions options = screenScale(size()).options;
    options.interactive = true;
    options.canGoBack = m_view.canGoBack();
    options.hover = m_hover;
    return options;
}

std::optional<Cell> Canvas::cellAt(QPointF widgetPoint) {
    const QPointF point = toPicture(widgetPoint);
    const Grid *grid = picture().gridAt(point);
    if (grid && hasCell(m_document.scene(), grid->cellAt(point)))
        return grid->cellAt(point);
    return std::nullopt;
}

std::optional<Cell> Canvas::editableSelection() {
    const std::optional<Cell> cell = m_view.view().selection;
    const bool editable = cell && cell->isInputOf(m_document.scene()) && !rectOf(*cell).isEmpty() &&
                          !m_view.frame().isHidden(*cell);
    return editable ? cell : std::nullopt;
}

bool Canvas::picksTokens() const {
    return figureOf(m_document.scene(), m_view.view()).picksTokens;
}

void Canvas::setHover(const std::optional<Cell> &cell) {
    if (std::exchange(m_hover, cell) != cell)
        refresh();
}

bool Canvas::event(QEvent *event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // On a selected input, digits are its new value and not page numbers.
        const QString text = static_cast<QKeyEvent *>(event)->text();
        if (!text.isEmpty() && text[0].isDigit() && editableSelection())
            event->accept();
    } else if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason == Qt::MouseFocusReason)
            m_tabbedInto = false;
        else if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ||
                 reason == Qt::ShortcutFocusReason)
            m_tabbedInto = true;
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const Frame frame = m_view.frame();
        if (const auto cell = cellAt(help->pos());
            cell && hasCell(frame.scene(), *cell) && !isComposing()) {
            const Explanation told = explain(frame, *cell, 2);
            QToolTip::showText(help->globalPos(),
                               plainTip(told.title + " = " + toText(told.result)), this);
            return true;
        }
    }
    return PictureView::event(event);
}

// Only for those who came by keyboard, so that a slide has no frame around it.
void Canvas::paintEvent(QPaintEvent *event) {
    PictureView::paintEvent(event);
    if (!m_tabbedInto || !hasFocus())
        return;
    QPainter painter(this);
    for (const QRect &side : QRegion(rect().adjusted(1, 0, -1, -1)) - rect().adjusted(3, 2, -3, -3))
        painter.fillRect(side, QColor(currentTheme().accent));
}

// What a click on a chart's bars, points and names would select.
void Canvas::addChartMarks(QMenu &menu) {
    constexpr int most = 100;
    QList<Cell> cells;
    for (const Hotspot &spot : picture().hotspots)
        if (spot.action == Hotspot::Select && !picture().gridOf(spot.cell) && cells.size() < most &&
            !cells.contains(spot.cell))
            cells << spot.cell;
    if (cells.isEmpty())
        return;
    QMenu *marks = menu.addMenu(tr("&Select"));
    for (const Cell &cell : std::as_const(cells))
        marks->addAction(plainMenuText(cellTitle(m_view.frame().scene(), cell)), this,
                         [this, cell] { m_view.select(cell); });
}

void Canvas::contextMenuEvent(QContextMenuEvent *event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const std::optional<Cell> cell = byMouse ? cellAt(event->pos()) : m_view.view().selection;
    QString figure = cell ? stageInfo(cell->stage).name : m_view.view().figure;
    for (const Hotspot &spot : picture().hotspots)
        if (byMouse && spot.action == Hotspot::None && !spot.figure.isEmpty() &&
            spot.rect.contains(toPicture(event->pos())))
            figure = spot.figure;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (cell) {
        if (stageInfo(cell->stage).perHead && cell->head != m_view.view().head)
            m_view.showHead(cell->head);
        addCellActions(*menu, *this, *cell);
    }
    if (const auto place = byMouse && !cell ? phraseAt(event->pos()) : std::nullopt) {
        const Phrase &phrase = place->phrase;
        if (phrase.kind == Phrase::Name)
            addEntryActions(*menu, *this, phrase.axis, phrase.head, phrase.index,
                            place->rect.center());
        else
            menu->addAction(tr("Edit the &Text"), this,
                            [this, place] { editPhrase(place->phrase, place->rect.center()); });
        menu->addSeparator();
    }
    if (!byMouse)
        addChartMarks(*menu);
    Q_EMIT menuOpening(*menu, figure, cell);
    const QRectF place = cell && !byMouse ? rectOf(*cell) : QRectF();
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(place.isEmpty() ? event->globalPos() : mapToGlobal(place.center().toPoint()));
}

} // namespace attention
