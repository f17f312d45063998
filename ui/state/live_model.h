#pragma once

#include "ui/state/layer_request.h"
#include "ui/state/view_state.h"

#include <QElapsedTimer>
#include <QTimer>

namespace attention {

/// Keeps a document in step with a pretrained model: its input, its layer, and the prediction that
/// follows from its edits. Every wish returns at once, and only the newest is answered.
/// The view announces its changes.
class LiveModel : public QObject {
    Q_OBJECT
public:
    static constexpr int msPerToken = 160; ///< so that writing can be followed

    /// The view offers it for as long as it lives. `hasFile` is not given for a slide's document,
    /// whose lesson is only the step on show.
    LiveModel(Document &document, ViewState &view, std::function<bool()> hasFile = {});
    ~LiveModel() override;

    /// Follows every scene that has this model's name. `run` saves the first pass.
    void adopt(ModelPtr model, const ModelRunPtr &run = {});
    /// As `adopt`, and a scene that was saved small gets the whole layer back. Without a model, it
    /// opens `nameOrFolder`.
    void reconnect(ModelPtr model, const QString &nameOrFolder = {});

    Document &document() const { return m_document; }
    ViewState &view() const { return m_view; }
    const ModelPtr &model() const { return m_model; }
    bool isConnected() const;
    bool isBusy() const { return m_timer.isActive() || m_job.isBusy(); }
    /// The run that the scene is a layer of, through its edits; null until there is one.
    ModelRunPtr run() const;
    Writer writer() const;
    bool canWrite() const;
    /// What is wanted, which may not be on show yet, or may have been refused.
    const ModelInput &input() const { return m_wish.input; }
    ModelLayer layer() const { return m_wish.layer; }
    /// The input, with all that the model wrote as text.
    const ModelInput &spelled() const { return m_wish.spelled; }
    /// What the user should know of the last change; or empty.
    QString message() const { return m_problem.isEmpty() ? m_notice : m_problem; }

    void read(const ModelInput &input);
    void look(PhotoSource photo);
    void showLayer(ModelLayer layer);
    /// Adds this token, or else one drawn as the view's sampling says.
    void write(int id = -1);
    /// Writes on until the model ends its text; or stops doing so.
    void toggleWriting();
    /// Takes back what the model wrote.
    void startAgain();

private:
    /// What the user wants on show.
    struct Wish {
        ModelInput input, spelled;
        ModelLayer layer;
        bool isRefused = false; ///< the model cannot read `input`, so the scene's own stands in
        // These last only until they are answered.
        PhotoSource photo;
        QString nameOrFolder;    ///< of a model to open
        bool wholeLayer = false; ///< in the place of one that was saved small

        void settle() { *this = {input, spelled, layer, isRefused}; }
    };
    enum class Work {
        None,     ///< or only a prediction, which may finish whatever changes
        Due,      ///< something has changed since the last request
        Renewing, ///< the request under way will replace the scene
    };
    static constexpr int endless = -1;

    void followLoad();
    void followScene();
    void prepareToWrite();
    /// Drops the work under way, and has it done again for what is wanted now.
    void restart();
    void start();
    LayerRequest nextRequest() const;
    void receive(const LayerAnswer &answer, bool renews, bool drew);
    bool show(const LayerAnswer &answer);
    void writeOnAfter(bool drew);
    void fail(const QString &cause);
    void announce();

    Document &m_document;
    ViewState &m_view;
    std::function<bool()> m_hasFile;
    ModelPtr m_model;
    ModelRuns m_runs;
    std::optional<ModelSource> m_source; ///< the document's, as last seen

    Wish m_wish;
    int m_tokensOwed = 0; ///< or `endless`
    Work m_work = Work::None;
    bool m_isShowing = false; ///< the document is changing on this one's account
    bool m_isStuck = false;   ///< the prediction cannot follow the scene
    Writer m_announced = Writer::Absent;
    QString m_problem, m_notice;
    QTimer m_timer;
    QElapsedTimer m_sinceStart;
    Job m_job;
};

} // namespace attention
