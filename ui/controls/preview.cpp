#include "ui/controls/preview.h"

#include "ui/controls/appearance.h"
#include "ui/render/paint/paint.h"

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
    m_page->hide();
    connect(&m_composing, &Job::failed, this, &Preview::showResult);
}

void Preview::display(const std::function<Picture()> &make, QRgb paper, bool transparent) {
    m_composing.start([=, this, pixels = QSizeF(size()) * devicePixelRatioF()](const Job::Link &) {
        Picture picture = make();
        shadeRasters(picture, picture.size.scaled(pixels, Qt::KeepAspectRatio).width() /
                                  picture.size.width());
        if (transparent)
            picture.layers.insert(picture.layers.begin(),
                                  squares(picture.size, mix(paper, 0xff808080, 0.16)));
        return [this, picture, paper] {
            m_page->shown = picture;
            m_page->paper = paper;
            showResult({});
        };
    });
}

void Preview::showProblem(const QString &problem) {
    m_composing.cancel();
    showResult(problem);
}

void Preview::showResult(const QString &problem) {
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_page->setVisible(problem.isEmpty());
    place();
    m_page->refresh();
    m_page->update();
    update();
    Q_EMIT displayed(problem.isEmpty());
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
