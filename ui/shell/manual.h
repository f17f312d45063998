#pragma once

#include "ui/state/job.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QTextBrowser;
class QToolButton;

namespace attention {

/// The pages of docs/, which are compiled in: a list of them, links, Back, and a search of all.
class Manual : public QDialog {
public:
    explicit Manual(QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Page {
        QString file;
        QString markdown;
        QString plain = {}; ///< as it is read, once a search has needed it
    };

    void readPages();
    void layOut();
    void showPage(int page);
    void loadPictures();
    /// As showPage, but Back returns to here.
    void goTo(int page);
    void follow(const QUrl &link);
    void goBack();
    /// Leaves in the list only the pages that have the words, and goes to their first place.
    void search();
    bool findOnPage(bool backward = false);
    /// On this page, or else on the next that is listed.
    void findNext(bool backward);

    QList<Page> m_pages;
    int m_page = 0;
    QList<std::pair<int, int>> m_trail; ///< pages, and how far each was scrolled
    QListWidget *m_list;
    QTextBrowser *m_reader;
    QLineEdit *m_words;
    QLabel *m_found;
    QToolButton *m_back;
    Job m_loading;
};

} // namespace attention
