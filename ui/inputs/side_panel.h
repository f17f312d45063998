#pragma once

#include "ui/canvas/phrase_editor.h"

#include <QTabWidget>

namespace attention {

/// The controls of a document: its people, its weight matrices and its options, each on a tab.
/// A model's layer opens on its heads, and has all its numbers on the second tab.
class SidePanel : public QTabWidget, public PhraseHost {
    Q_OBJECT
public:
    SidePanel(Document &document, ViewState &view, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QList<PhrasePlace> phrasePlaces() override;
    /// Opens the tab that has its slider, and scrolls to that.
    void revealNames(const Cell &input) override;

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followScene();
    bool showsHeads() const { return widget(0) == m_heads; }

    QWidget *m_tokens;
    QWidget *m_heads = nullptr; ///< made for the first model scene
};

} // namespace attention
