#pragma once

#include "ui/state/head_scores.h"
#include "ui/state/view_state.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace attention {

class HeadMap;

/// Finds a head in a model: the map of them, what colours it, and a switch for the one on show.
/// Without the running model it has the heads of the scene's own layer.
class HeadsPanel : public QWidget {
    Q_OBJECT
public:
    HeadsPanel(Document &document, ViewState &view, QWidget *parent = nullptr);

    bool isBusy() const { return m_follow.isActive() || m_scoring.isBusy(); }

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// All that decides the scores.
    struct Asked {
        std::weak_ptr<const void> source; ///< a run or a snapshot
        AttentionKind kind = {};
        HeadQuestion question;
    };

    void layOut();
    void follow();
    /// Shows the view's pair of words, and gives the question that the controls ask.
    HeadQuestion followWords(const Frame &frame, bool isLive);
    void ask(const HeadQuestion &question, const SnapshotPtr &snapshot, const ModelRunPtr &run);
    void showMap();
    QString remark() const;

    LiveModel *liveModel() const;
    void chooseWords();
    void choose(QPoint place);
    void chooseNextStrongest();
    void switchShownHead();

    Document &m_document;
    ViewState &m_view;
    QComboBox *m_measure, *m_query, *m_key;
    QWidget *m_pair;
    HeadMap *m_map;
    QLabel *m_name, *m_remark;
    QToolButton *m_strongest, *m_switch, *m_allOn;
    Asked m_asked;
    Matrix m_scores;
    int m_rank = -1; ///< of the head that Strongest last went to
    QTimer m_follow;
    Job m_scoring;
};

} // namespace attention
