#include "ui/shell/manual.h"

#include "core/base/error.h"
#include "core/io/files/files.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/platform/messages.h"
#include "ui/platform/small_screens.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QFontDatabase>
#include <QImageReader>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace attention {
namespace {

constexpr auto folder = ":/manual/";
constexpr int cellPadding = 5;

void readMarkdown(QTextDocument &document, const QString &markdown) {
    document.setMarkdown(markdown,
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
}

QString pathOf(const QString &link) {
    return folder + link.section('/', -1);
}

// The browser version has no pictures.
QString withoutMissingPictures(const QString &markdown) {
    static const QRegularExpression picture(R"(!\[[^\]]*\]\(([^)]*)\))");
    QStringList paragraphs = markdown.split("\n\n");
    paragraphs.removeIf([](const QString &paragraph) {
        const QRegularExpressionMatch found = picture.match(paragraph);
        return found.hasMatch() && !QFile::exists(pathOf(found.captured(1)));
    });
    return paragraphs.join("\n\n");
}

// As GitHub makes it, so that one link works in both places. Qt gives headings no anchors.
QString anchorOf(const QString &heading) {
    static const QRegularExpression dropped(R"([^\w\- ])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

QTextCharFormat styled(QTextCharFormat format, QTextBrowser &reader, int pictureWidth) {
    if (format.isImageFormat()) {
        QTextImageFormat image = format.toImageFormat();
        const QSize size = QImageReader(pathOf(image.name())).size();
        image.setWidth(pictureWidth);
        image.setHeight(1.0 * pictureWidth * size.height() / size.width());
        QImage blank(1, 1, QImage::Format_RGB32); // Until Manual::loadPictures has it.
        blank.fill(currentTheme().panel);
        reader.document()->addResource(QTextDocument::ImageResource, image.name(), blank);
        return image;
    }
    if (format.isAnchor()) { // Not every file of the source is here.
        const QUrl link(format.anchorHref());
        const bool leads =
            !link.isRelative() || link.path().isEmpty() || QFile::exists(pathOf(link.path()));
        format.setAnchor(leads);
        format.setFontUnderline(leads);
        format.setForeground(QColor(leads ? currentTheme().accent : currentTheme().ink));
        if (!leads)
            format.clearProperty(QTextFormat::AnchorHref);
    }
    const QString fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    if (format.fontFixedPitch() || format.font().family() == fixed) {
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize, scaled(reader, 13));
    }
    return format;
}

void styleBlock(const QTextBlock &block, QTextBrowser &reader, int pictureWidth) {
    QTextCursor cursor(block);
    QTextBlockFormat spacing = block.blockFormat();
    const bool isHeading = spacing.headingLevel() > 0;
    if (spacing.hasProperty(QTextFormat::BlockCodeLanguage)) {
        spacing.setBackground(QColor(currentTheme().panel));
        spacing.setNonBreakableLines(false);
        // Each line is a block, so only the language tells where one listing follows another.
        const QVariant above =
            block.previous().blockFormat().property(QTextFormat::BlockCodeLanguage);
        if (above.isValid() && above != spacing.property(QTextFormat::BlockCodeLanguage))
            spacing.setTopMargin(scaled(reader, 12));
    } else if (!cursor.currentTable()) {
        spacing.setTopMargin(scaled(reader, isHeading && block.position() > 0 ? 22 : 6));
        spacing.setBottomMargin(scaled(reader, 8));
    }
    cursor.setBlockFormat(spacing);
    if (const QTextTable *table = cursor.currentTable())
        pictureWidth = pictureWidth / table->columns() - 4 * cellPadding;
    for (const QTextLayout::FormatRange &run : block.textFormats()) {
        QTextCharFormat format = styled(run.format, reader, pictureWidth);
        if (isHeading) {
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(block.text())});
        }
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(cursor.position() + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void styleTable(QTextTable &table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(QColor(currentTheme().rule));
    format.setCellSpacing(0);
    format.setCellPadding(cellPadding);
    format.setTopMargin(4);
    format.setBottomMargin(10);
    table.setFormat(format);
}

} // namespace

Manual::Manual(QWidget *parent)
    : QDialog(parent), m_list(new QListWidget), m_reader(new QTextBrowser), m_words(new QLineEdit),
      m_found(plainLabel("quiet")), m_back(new QToolButton) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    setObjectName("manual");
    readPages();
    layOut();
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int page) {
        if (page < 0 || page == m_page)
            return;
        goTo(page);
        findOnPage();
    });
    connect(m_reader, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(m_back, &QToolButton::clicked, this, &Manual::goBack);
    connect(m_words, &QLineEdit::textChanged, this, &Manual::search);
    connect(&Appearance::instance(), &Appearance::changed, this, [this] {
        const int scrolled = m_reader->verticalScrollBar()->value();
        showPage(m_page);
        m_reader->verticalScrollBar()->setValue(scrolled);
    });
    resize(scaled(*this, 980), scaled(*this, 720));
    fitToScreen(*this);
    show(); // Pictures take the reader's width.
    showPage(0);
    m_words->setFocus();
}

// In the order of the README's table.
void Manual::readPages() {
    const auto textOf = [](const QString &file) {
        return QString::fromUtf8(readFile(folder + file)).remove('\r');
    };
    const QString readme = textOf("README.md");
    for (const QString &file : QDir(folder).entryList({"*.md"}, QDir::Files, QDir::Name))
        if (file != "README.md")
            m_pages << Page{file, withoutMissingPictures(textOf(file))};
    std::ranges::stable_sort(m_pages, {}, [&](const Page &page) {
        return std::size_t(readme.lastIndexOf("(docs/" + page.file + ") |"));
    });
    for (const Page &page : std::as_const(m_pages))
        m_list->addItem(page.markdown.section('\n', 0, 0).mid(2));
}

void Manual::layOut() {
    m_back->setText(tr("Back"));
    m_back->setShortcut(QKeySequence::Back);
    m_back->setEnabled(false);
    m_words->setPlaceholderText(tr("Find in the manual"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_words->setClearButtonEnabled(true);
    m_found->setObjectName("found");
    m_list->setAccessibleName(tr("Pages of the manual"));
    m_list->setFixedWidth(scaled(*this, 200));
    m_list->setSpacing(2);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_reader->setAccessibleName(windowTitle());
    m_reader->setOpenLinks(false);
    m_reader->document()->setDocumentMargin(scaled(*this, 18));
    m_reader->setMinimumSize(scaled(*this, 320), scaled(*this, 360));
    m_words->setFixedWidth(m_list->maximumWidth());
    // Boxes, since a phone can stack those.
    auto *contents = new QVBoxLayout, *page = new QVBoxLayout;
    auto *strip = new QHBoxLayout, *whole = new QHBoxLayout(this);
    contents->addWidget(m_words);
    contents->addWidget(m_list);
    strip->addWidget(m_found, 1);
    strip->addWidget(m_back);
    page->addLayout(strip);
    page->addWidget(m_reader);
    whole->addLayout(contents);
    whole->addLayout(page, 1);
}

void Manual::showPage(int page) {
    m_page = page;
    m_list->setCurrentRow(page);
    QTextDocument &document = *m_reader->document();
    document.setLayoutEnabled(false); // Or it is laid out again after every piece.
    readMarkdown(document, m_pages[page].markdown);
    const int pictureWidth = std::max(100, m_reader->width() - scaled(*this, 60));
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        styleBlock(block, *m_reader, pictureWidth);
    for (QTextFrame *frame : document.rootFrame()->childFrames())
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table);
    document.setLayoutEnabled(true);
    document.size(); // Lays all of it out, so that it can be scrolled at once.
    m_reader->moveCursor(QTextCursor::Start);
    m_reader->verticalScrollBar()->setValue(0);
    loadPictures();
}

void Manual::loadPictures() {
    QMap<QString, int> widths;
    for (QTextBlock block = m_reader->document()->begin(); block.isValid(); block = block.next())
        for (const QTextLayout::FormatRange &run : block.textFormats())
            if (const QTextImageFormat image = run.format.toImageFormat(); image.isValid())
                widths[image.name()] = qRound(image.width() * devicePixelRatioF());
    m_loading.cancel();
    m_loading.start([this, widths](const Job::Link &link) {
        for (auto picture = widths.begin(); picture != widths.end() && !link.isCancelled();
             ++picture)
            // Qt's own scaling drops pixels.
            link.tell([this, name = picture.key(),
                       pixels = QImage(pathOf(picture.key()))
                                    .scaledToWidth(*picture, Qt::SmoothTransformation)] {
                m_reader->document()->addResource(QTextDocument::ImageResource, name, pixels);
                m_reader->viewport()->update();
            });
        return Job::News();
    });
}

void Manual::goTo(int page) {
    m_trail.append({m_page, m_reader->verticalScrollBar()->value()});
    m_back->setEnabled(true);
    showPage(page);
}

void Manual::follow(const QUrl &link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    const auto page = std::ranges::find(m_pages, link.path(), &Page::file);
    goTo(page == m_pages.end() ? m_page : int(page - m_pages.begin()));
    m_reader->scrollToAnchor(link.fragment());
}

void Manual::goBack() {
    if (m_trail.isEmpty())
        return;
    const auto [page, scrolled] = m_trail.takeLast();
    m_back->setEnabled(!m_trail.isEmpty());
    showPage(page);
    m_reader->verticalScrollBar()->setValue(scrolled);
}

void Manual::search() {
    const QString words = m_words->text();
    int found = 0;
    for (int index = 0; index < m_pages.size(); ++index) {
        Page &page = m_pages[index];
        if (page.plain.isEmpty()) {
            QTextDocument document;
            readMarkdown(document, page.markdown);
            page.plain = document.toPlainText();
        }
        const bool has = page.plain.contains(words, Qt::CaseInsensitive);
        m_list->setRowHidden(index, !has);
        found += int(has);
    }
    m_found->setText(words.isEmpty() ? QString()
                     : found == 0
                         ? tr("No page has that.")
                         : trn("On %n {page|pages}. Enter goes to the next place.", found));
    if (words.isEmpty())
        return;
    m_reader->setTextCursor(QTextCursor(m_reader->document()));
    findNext(false);
}

bool Manual::findOnPage(bool backward) {
    if (!m_reader->find(m_words->text(),
                        backward ? QTextDocument::FindBackward : QTextDocument::FindFlags()))
        return false;
    // Qt would leave the words at the very edge.
    QScrollBar &bar = *m_reader->verticalScrollBar();
    bar.setValue(bar.value() + m_reader->cursorRect().top() - m_reader->height() / 3);
    return true;
}

void Manual::findNext(bool backward) {
    if (m_words->text().isEmpty() || findOnPage(backward))
        return;
    const int count = int(m_pages.size());
    for (int step = 1; step <= count; ++step)
        if (const int page = (m_page + (backward ? count - step : step)) % count;
            !m_list->isRowHidden(page)) {
            if (page != m_page)
                goTo(page);
            m_reader->moveCursor(backward ? QTextCursor::End : QTextCursor::Start);
            findOnPage(backward);
            return;
        }
}

void Manual::keyPressEvent(QKeyEvent *event) {
    const int key = event->key();
    if (event->matches(QKeySequence::Find)) {
        m_words->setFocus();
        m_words->selectAll();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F3) {
        findNext(event->modifiers() & Qt::ShiftModifier);
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) { // From the field.
        m_reader->verticalScrollBar()->triggerAction(key == Qt::Key_PageDown
                                                         ? QScrollBar::SliderPageStepAdd
                                                         : QScrollBar::SliderPageStepSub);
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace attention
