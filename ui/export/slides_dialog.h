#pragma once

#include "core/scene/scene.h"
#include "ui/platform/task.h"
#include "ui/render/export/export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace attention {

class Preview;

/// A lesson as a PDF, with a preview of one of its steps.
class SlidesDialog : public QDialog {
    Q_OBJECT
public:
    /// `scene` has a lesson. The file is named after `name`.
    SlidesDialog(Scene scene, int step, QString name, QWidget *parent);

private:
    ExportOptions options() const;
    void refresh();
    Task<> save();

    Scene m_scene;
    int m_step;
    QString m_name;
    Preview *m_preview;
    QComboBox *m_size, *m_theme;
    QCheckBox *m_notes;
};

} // namespace attention
