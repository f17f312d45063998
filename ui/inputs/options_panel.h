#pragma once

#include "ui/inputs/layer_options.h"

#include <QScrollArea>

namespace attention {

/// The scene's options and structure, and the view's settings.
class OptionsPanel : public QScrollArea {
    Q_OBJECT
public:
    OptionsPanel(Document &document, ViewState &view, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addScale();
    void addTemperature();
    void addMask();
    void addPositions();
    void addStructure();
    void addRandomise();
    void addViewSettings();
    void refresh();

    Document &m_document;
    ViewState &m_view;
    OptionForm *m_form = nullptr;
    std::optional<LayerOptions> m_layerOptions;
    int m_seed = 1;
};

} // namespace attention
