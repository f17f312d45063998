#pragma once

#include "ui/canvas/canvas.h"

class QAction;
class QMainWindow;
class QMenu;
class QStackedWidget;
class QToolBar;
class QVBoxLayout;

namespace attention {

class SceneFiles;
class SidePanel;

/// The parts of the main window. Each feature adds its own actions and widgets to them.
struct Workspace {
    QMainWindow &window;
    Document &document;
    ViewState &view;
    Canvas &canvas;
    SidePanel &sidePanel;
    QVBoxLayout &canvasColumn; ///< the page strip and the canvas; bars go above or below them
    QStackedWidget &centre;    ///< the side panel and canvas first; other modes can cover them
    QToolBar &toolBar;
    QMenu &fileMenu, &editMenu, &viewMenu, &lessonMenu, &helpMenu;
    /// On the toolbar, and off while a lesson covers the canvas.
    QList<QAction *> canvasActions = {};

    /// What is on show and takes the edits: the scene's, or those of a step that covers it.
    Document *shownDocument = &document;
    ViewState *shownView = &view;
};

} // namespace attention
