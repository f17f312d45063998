#include "ui/browser/page_session.h"

#include "core/base/error.h"
#include "core/base/languages.h"
#include "core/io/files/files.h"
#include "core/io/scene/examples.h"
#include "ui/browser/outline.h"
#include "ui/browser/page_fonts.h"
#include "ui/browser/page_input.h"
#include "ui/lessons/lessons.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/presenter/presenter.h"
#include "ui/render/paint/font_coverage.h"
#include "ui/shell/language_actions.h"
#include "ui/shell/main_window.h"
#include "ui/workspace/crash_recovery.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QSettings>
#include <QTranslator>

namespace attention {
namespace {

constexpr int restMs = 150;

QString pageAddress() {
    return page::call("address").toString();
}

QByteArray languageFile(const QString &name) {
    return page::call("languageFile", {name}).toByteArray();
}

void addCatalogues() {
    for (const QString &code : page::call("languages").toStringList()) {
        static QByteArrayList files; // A catalogue does not copy its bytes.
        files << languageFile(code + ".qm");
        auto catalogue = std::make_unique<QTranslator>();
        const QByteArray &file = files.constLast();
        if (catalogue->load(reinterpret_cast<const uchar *>(file.data()), int(file.size())))
            addLanguage(code, std::move(catalogue));
    }
}

} // namespace

PageSession::PageSession() : m_address(Address::parse(pageAddress())) {
    muteMissingFontNotes();
    addCatalogues();
    setLanguage(page::call("language").toString());
    hasGlyphs("(", Face::Math); // Loads it, as the fallback for symbols.
    QByteArrayList lines = page::call("carried").toByteArray().simplified().split(' ');
    m_carried = lines.takeFirst();
    for (QByteArray &font : lines)
        font = QByteArray::fromBase64(font);
    addFonts(lines << readFile(":/page/raised.ttf") << languageFile(currentLanguage() + ".otf"));

    QString problem = failureOf([this] { m_named = m_address.load(m_carried); });
    if (!problem.isEmpty()) {
        m_address = {};
        if (!failureOf([this] { m_named = m_address.load(m_carried); }).isEmpty())
            m_named = m_address.load({});
    }
    m_window = std::make_unique<MainWindow>(m_named);
    m_window->setWindowFlag(Qt::FramelessWindowHint);
    m_window->showFullScreen();
    m_window->activateWindow();
    m_window->workspace().canvas.setFocus();
    restoreWork();

    Document &document = m_window->workspace().document;
    if (!m_carried.isEmpty() && m_address.fragment().isEmpty() &&
        !document.scene().lesson.steps.isEmpty())
        m_address.step = "1";
    else
        m_firstFigure = m_window->workspace().view.view().figure;
    if (problem.isEmpty())
        problem = failureOf([this] { m_address.show(*m_window); });
    succeeded(m_window.get(), tr("The link could not be followed."), problem);

    connectWindow();
    page::on("leaving", [this](const QVariantList &) {
        finishTyping(*m_window);
        m_window->recovery().copy().flush();
        keepWork(true);
        return m_workIsKept;
    });
    page::on("operate", [](const QVariantList &what) {
        operate(what.value(0).toUInt(), what.value(1).toInt());
        return QVariant();
    });
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMs);
    connect(&m_rest, &QTimer::timeout, this, &PageSession::followRest);
    qApp->installEventFilter(this);
    m_rest.start();
}

PageSession::~PageSession() = default;

void PageSession::connectWindow() {
    Document &document = m_window->workspace().document;
    connectPageInput(*m_window);
    connect(&document, &Document::loaded, this, &PageSession::followLoad);
    document.onChange(ScenePart::Structure | ScenePart::Words | ScenePart::Lesson, this,
                      [this] { m_textChanged = true; });
    connect(
        &m_window->recovery().copy(), &Recovery::attempted, this, [this] { keepWork(false); },
        Qt::QueuedConnection);
    connect(m_window.get(), &MainWindow::languageChosen, this, &PageSession::changeLanguage,
            Qt::QueuedConnection);
}

void PageSession::changeLanguage(const QString &code) {
    addFonts({languageFile(code + ".otf")});
    page::call("setLanguage", {code});
    m_window = reopenIn(code, *m_window);
    failureOf([this] { m_named = m_address.load(m_carried); });
    connectWindow();
    keepWork(false);
}

bool PageSession::eventFilter(QObject *, QEvent *event) {
    if (event->type() == QEvent::UpdateRequest || event->type() == QEvent::Hide ||
        event->type() == QEvent::Show || event->type() == QEvent::MouseButtonRelease)
        m_rest.start();
    return false;
}

QString PageSession::source() const {
    const QString place = pageAddress().section('#', 0, 0).section('?', 0, 0);
    const QString named = QStringList{place, m_address.example, m_address.scene}.join('\n');
    return QCryptographicHash::hash(named.toUtf8() + m_carried, QCryptographicHash::Md5).toHex();
}

// Unasked, since to a student this is the page as they left it. Revert goes back to the link's.
void PageSession::restoreWork() {
    const QString path = m_kept.newestCopy(source());
    if (path.isEmpty())
        return;
    Document &document = m_window->workspace().document;
    RecoveryCopy copy(path);
    if (!attempt(m_window.get(), tr("Your unsaved work could not be restored."),
                 [&] { document.load(copy.read().scene); }))
        return;
    // Under a name of its own, since the tab that wrote it may still be open.
    document.markUnsaved();
    m_window->recovery().copy().flush();
    copy.remove();
    keepWork(false);
    QTimer::singleShot(0, m_window.get(), [this] {
        announce(m_window.get(), tr("Your unsaved changes are back. Revert, in the File menu, "
                                    "discards them."));
    });
}

void PageSession::keepWork(bool leaving) {
    QSettings().sync();
    const bool kept = m_kept.store(source(), leaving);
    if (!std::exchange(m_workIsKept, kept) || !kept)
        m_window->recovery().showProblem(kept ? QString()
                                              : tr("The browser’s storage is full or blocked."));
}

void PageSession::followLoad() {
    const Scene &scene = m_window->workspace().document.scene();
    m_textChanged = true;
    if (scene == m_named)
        return;
    m_address = {.example = exampleNameOf(scene)};
    failureOf([this] { m_named = m_address.load(m_carried); });
}

// None of this is done while something moves.
void PageSession::followRest() {
    const Workspace &workspace = m_window->workspace();
    if (workspace.shownDocument->inGesture() && QApplication::mouseButtons())
        return;
    Lessons &lessons = m_window->lessons();
    const QString &figure = workspace.view.view().figure;
    const bool inLesson = lessons.isOpen() || lessons.presenter();
    m_address.step = inLesson ? QString::number(lessons.player().place().step + 1) : QString();
    m_address.page = inLesson || figure == m_firstFigure ? QString() : figure;
    if (workspace.document.scene() != m_named && !workspace.document.isModified())
        m_address.step = m_address.page = {}; // A file was opened, and no address leads to it.
    const QString title = workspace.document.scene().title;
    page::call("setPlace", {m_address.fragment(), title});

    QWidget *front = m_window.get();
    for (QWidget *over : {QApplication::activeWindow(), static_cast<QWidget *>(lessons.presenter()),
                          QApplication::activeModalWidget(), QApplication::activePopupWidget()})
        front = over && over->isVisible() ? over : front;
    page::call("setOutline", {QVariant(outlineOf(*front))});
    if (inLesson && lessons.player().challenge().posed()) // A phone may end a page without notice.
        keepWork(false);
    if (std::exchange(m_textChanged, false))
        failureOf([&] { fetchFontsFor(workspace.document.scene(), *m_window); });
}

} // namespace attention
