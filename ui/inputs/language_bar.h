#pragma once

#include "ui/state/document.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace attention {

/// The prompt and the training sentences of a scene with a vocabulary. Hidden in any other.
class LanguageBar : public QWidget {
    Q_OBJECT
public:
    LanguageBar(Document &document, QWidget *parent);

private:
    void followScene();
    void takePrompt(const QString &text);
    void showProblem(const QString &problem);

    Document &m_document;
    QLineEdit *m_prompt;
    QLabel *m_problem;
    QStringList m_shownWords;
};

} // namespace attention
