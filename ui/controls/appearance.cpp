#include "ui/controls/appearance.h"

#include "ui/platform/page.h"
#include "ui/platform/small_screens.h"
#include "ui/render/paint/text.h"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QProxyStyle>
#include <QScreen>
#include <QSettings>
#include <QStyleHints>
#include <QStyleOption>

namespace attention {
namespace {

// Widgets opt in with the property "kind".
constexpr auto styleSheet = R"(
QMenuBar, QToolBar { background: @panel; border: none; }
QMenuBar::item { padding: 4px 10px; background: none; }
QMenuBar::item:selected { background: @tint; border-radius: 5px; }
QMenu { background: @panel; border: 1px solid @hatch; padding: 3px; menu-scrollable: 1; }
QMenu::item:selected:enabled { background: @accent; color: @background; }
QToolBar { border-bottom: 1px solid @rule; padding: 2px 10px 5px 6px; spacing: 2px; }
QToolBar::separator { background: @rule; width: 1px; margin: 8px 6px; }
QToolButton { border: 1px solid transparent; border-radius: 7px; padding: 5px 7px; }
QToolButton:hover, QToolButton:checked { background: @tint; }
QToolButton:checked { color: @accent; }
QToolButton[kind=tool]:!checked { background: none; }
QToolButton:focus { border-color: @accent; }
QToolButton::menu-indicator { image: none; }
QToolButton[kind=primary] { background: @accent; color: @background; font-weight: 600; padding: 5px 16px; }
QToolButton[kind=primary]:focus { border-color: @ink; }
QToolButton[kind=primary]:disabled { background: @hatch; }
QToolButton[kind=link]:enabled { color: @accent; }
QLabel[kind=quiet] { color: @muted; }
QLabel[kind=heading] { font-weight: 700; padding-top: 14px; }
QLabel[kind=notice] { color: @accent; font-weight: 600; }
QLabel[kind=warning] { background: @tint; padding: 8px 16px; }
QFrame[kind=offer] { background: @tint; }
QFrame[kind=editor] { background: @panel; border: 1px solid @hatch; border-radius: 8px; }
QFrame[kind=editor] QPlainTextEdit { background: @background; border: 2px solid @accent; border-radius: 5px; }
QWidget[kind=form] QPlainTextEdit, QWidget[kind=form] QLineEdit, QWidget[kind=form] QScrollArea QListWidget { background: @background; border: 1px solid @hatch; border-radius: 3px; }
QWidget[kind=form] QPlainTextEdit:focus, QWidget[kind=form] QLineEdit:focus { border-color: @accent; }
QTabWidget::pane { border: none; }
QTabBar { outline: none; }
QTabBar::tab { color: @muted; padding: 9px 1px 6px; margin: 0 7px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @ink; }
QTabBar::tab:selected { color: @accent; border-color: @accent; }
QTabBar::tab:selected:focus { background: @tint; }
QTabBar[kind=pages]::tab { padding: 5px 7px; margin: 0; border: 1px solid transparent; border-radius: 13px; }
QTabBar[kind=pages]::tab:selected { background: @tint; }
QTabBar[kind=pages]::tab:selected:focus { border-color: @accent; }
QLineEdit[kind=number] { border: 1px solid @rule; border-radius: 4px; background: @background; }
QLineEdit[kind=number]:focus { border-color: @accent; }
QScrollBar:vertical { background: @panel; border: none; width: 10px; }
QScrollBar::handle:vertical { background: @hatch; border-radius: 3px; margin: 2px; min-height: 30px; }
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical { height: 0; border: none; }
QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical { background: none; }
QSplitter::handle { background: @rule; }
QToolTip { color: @ink; background: @background; border: 1px solid @hatch; padding: 4px; }
)";

// Added where the main pointer is a finger, which needs about 40 pixels.
constexpr auto fingerStyleSheet = R"(
QMenuBar::item, QMenu::item { padding: 11px 14px; }
QMenu::item { padding-right: 24px; }
QToolButton, QToolButton[kind=primary] { padding-top: 9px; padding-bottom: 9px; }
QTabBar::tab, QTabBar[kind=pages]::tab { padding-top: 11px; padding-bottom: 10px; }
QAbstractItemView::item { min-height: 38px; }
)";
constexpr int fingerSize = 40;

// A 4K screen that the system does not scale would have controls half the size of its figures.
double screenScale() {
    static const QSize size = QGuiApplication::primaryScreen()->size();
    return inBrowser ? 1 : std::clamp(std::min(size.width(), size.height()) / 1200.0, 1.0, 2.0);
}

void drawOutline(QPainter &painter, const QStyleOption &option, const QColor &colour,
                 double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void outlineField(QPainter &painter, const QStyleOption &option) {
    if (!(option.state & QStyle::State_HasFocus))
        drawOutline(painter, option, QColor(currentTheme().hatch), 2);
}

// Fusion derives outlines from the window colour, which hides them in the dark theme.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_FrameLineEdit)
            outlineField(*painter, *option);
        else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)
            drawOutline(*painter, *option, option->palette.placeholderText().color(),
                        element == PE_IndicatorCheckBox ? 1 : option->rect.width() / 2.0);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox)
            outlineField(*painter, *option);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override {
        const int usual = QProxyStyle::pixelMetric(metric, option, widget);
        switch (metric) {
        case PM_SliderThickness:
            return usesFingers() ? fingerSize : usual;
        case PM_SliderLength:
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
        case PM_ExclusiveIndicatorWidth:
        case PM_ExclusiveIndicatorHeight:
            return usesFingers() ? 24 : qRound(usual * screenScale());
        default:
            return usual;
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const bool pressed = type == CT_PushButton || type == CT_CheckBox || type == CT_ComboBox ||
                             type == CT_RadioButton || type == CT_LineEdit || type == CT_SpinBox;
        return usesFingers() && pressed ? size.expandedTo({0, fingerSize}) : size;
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *extra) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) // A click on a track goes there.
            return Qt::LeftButton;
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ||
                       (hint == SH_UnderlineShortcut && usesFingers())
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, extra);
    }
};

QPalette paletteOf(const Theme &theme) {
    const bool dark = theme.kind == Theme::Dark;
    QPalette palette(QColor(dark ? theme.rule : theme.background), QColor(theme.panel));
    for (auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, mix(theme.muted, theme.panel, 0.4));
    }
    palette.setColor(QPalette::Disabled, QPalette::Button, theme.background);
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.background);
    return palette;
}

} // namespace

Appearance &Appearance::instance() {
    static auto *const appearance = new Appearance;
    return *appearance;
}

Appearance::Appearance() : QObject(qApp) {
    m_choice = Choice(std::clamp(QSettings().value("theme").toInt(), 0, int(Dark)));
    m_systemIsDark = QGuiApplication::palette().window().color().lightness() < 128;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) {
                m_systemIsDark = scheme == Qt::ColorScheme::Dark;
                apply();
            });
#endif
    // Reading the desktop's icon theme holds up the first dialog for half a second. The style has
    // icons of its own.
    QIcon::setThemeSearchPaths({":/icons"});
    QApplication::setStyle(new Style);
    apply();
    // Last, since a new style or the first style sheet brings back the system's fonts for menus.
    QFont font = interfaceFont();
    font.setPixelSize(qRound(14 * screenScale()));
    QApplication::setFont(font);
}

void Appearance::choose(Choice choice) {
    m_choice = choice;
    QSettings().setValue("theme", int(choice));
    apply();
}

void Appearance::apply() {
    m_theme = &Theme::of(m_choice == Dark || (m_choice == System && m_systemIsDark) ? Theme::Dark
                                                                                    : Theme::Light);
    const Theme &theme = *m_theme;
    const std::pair<const char *, QRgb> colours[]{
        {"@background", theme.background},
        {"@panel", theme.panel},
        {"@rule", theme.rule},
        {"@ink", theme.ink},
        {"@muted", theme.muted},
        {"@accent", theme.accent},
        {"@hatch", theme.hatch},
        {"@tint", mix(theme.background, theme.accent, 0.15)}};
    QString sheet = QString(styleSheet) + (usesFingers() ? fingerStyleSheet : "");
    for (const auto &[name, colour] : colours)
        sheet.replace(name, QColor(colour).name());
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(sheet);
    page::call("setColours", {QColor(theme.panel).name(), QColor(theme.ink).name()});
    Q_EMIT changed();
}

QString plainTip(const QString &text) {
    return text.isEmpty() ? text : "<qt>" + text.left(600).toHtmlEscaped() + "</qt>";
}

QString plainMenuText(const QString &text) {
    return elided(text.simplified(), Face::Regular, 1, 24).replace('&', "&&");
}

} // namespace attention
