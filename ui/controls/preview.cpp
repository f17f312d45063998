#include "ui/controls/preview.h"

#include "core/base/error.h"
#include "ui/controls/appearance.h"

#include <QLabel>
#include <QPainter>

namespace attention {
namespace {

Layer squares(QSizeF size, QRgb colour) {
    const double side = std::max(size.width(), size.height()) / 48;
    QPainterPath path;
    for (int y = 0; y * side < size.height(); ++y)
        for (int x = y % 2; x * side < size.width(); x += 2)
            path.addRect(x * side, y * side, side, side);
    return {"squares", {{Stroke{path, colour, 0}, QRectF({}, size)}}};
}

} // namespace

class Preview::Page : public PictureView {
public:
    using PictureView::PictureView;

    Picture shown{{1, 1}};
    QRgb paper = 0xffffffff;

protected:
    Picture compose(QSizeF) override { return shown; }
    double unitSize() const override { return std::max(1, width()) / shown.size.width(); }
    QRgb background() const override { return paper; }
};

Preview::Preview(QWidget *parent)
    : QWidget(parent), m_page(new Page(this)), m_problem(new QLabel(this)) {
    setMinimumSize(400, 300);
    m_page->setAccessibleName(tr("Preview"));
    m_problem->setObjectName("problem");
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->setAlignment(Qt::AlignCenter);
    m_problem->setMargin(30);
}

bool Preview::display(const std::function<Picture()> &make, QRgb paper, bool transparent) {
    m_problem->clear();
    try {
        Picture &picture = m_page->shown = make();
        m_page->paper = paper;
        if (transparent)
            picture.layers.insert(picture.layers.begin(),
                                  squares(picture.size, mix(paper, 0xff808080, 0.16)));
    } catch (const Error &error) {
        m_problem->setText(error.message());
    }
    const bool made = m_problem->text().isEmpty();
    m_page->setVisible(made);
    m_problem->setVisible(!made);
    place();
    m_page->refresh();
    m_page->update();
    update();
    return made;
}

void Preview::place() {
    const QSizeF fitted = m_page->shown.size.scaled(size() - QSize(2, 2), Qt::KeepAspectRatio);
    QRect area({}, fitted.toSize().expandedTo({1, 1}));
    area.moveCenter(rect().center());
    m_page->setGeometry(area);
    m_problem->setGeometry(rect());
}

void Preview::resizeEvent(QResizeEvent *) {
    place();
}

void Preview::paintEvent(QPaintEvent *) {
    if (m_page->isVisible())
        QPainter(this).fillRect(m_page->geometry().adjusted(-1, -1, 1, 1), currentTheme().hatch);
}

} // namespace attention
