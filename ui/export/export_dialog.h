#pragma once

#include "ui/platform/task.h"
#include "ui/render/export/sweep.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace attention {

class Preview;

/// One figure, every figure or an animation, with a live preview. It remembers its choices.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    enum Start { OneFigure, AllFigures, Animation };

    ExportDialog(Subject subject, Start start, QWidget *parent);

    void done(int result) override;

private:
    void addFigureRows(Start start);
    void addSweepRows();
    void addLookRows();
    QDialogButtonBox *makeButtons();
    void resetSweepEnds();
    void refresh();
    /// Throws an Error if the choices make no picture.
    std::function<Picture()> previewMaker() const;
    QString hint() const;
    Task<> save();
    Task<bool> saveFigure();
    Task<bool> saveAll();
    Task<bool> saveAnimation();

    bool isAll() const;
    bool isAnimation() const;
    /// An animation of the figure's own motion, and not of a slider.
    bool isMotion() const;
    ExportOptions options() const;
    /// Throws an Error if what is typed makes no sweep.
    Sweep sweep() const;

    Subject m_subject;
    Preview *m_preview;
    QFormLayout *m_form;
    QComboBox *m_figure, *m_format, *m_input, *m_preset, *m_theme;
    QLineEdit *m_from, *m_to;
    QSpinBox *m_width, *m_height, *m_decimals;
    QCheckBox *m_motion, *m_transparent;
    QList<QCheckBox *> m_parts; ///< in the order of figureParts
    QWidget *m_ends;
    QLabel *m_hint;
    QPushButton *m_copy;
};

} // namespace attention
