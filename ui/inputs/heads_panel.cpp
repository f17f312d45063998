#include "ui/inputs/heads_panel.h"

#include "core/base/messages.h"
#include "core/base/ranking.h"
#include "core/graph/sampling.h"
#include "core/teach/words.h"
#include "ui/controls/metrics.h"
#include "ui/inputs/head_map.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/state/live_model.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace attention {
namespace {

QComboBox *choice(const QString &name) {
    auto *box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    box->setMaxVisibleItems(24);
    return box;
}

QToolButton *linkButton(const QString &text, const QString &tip) {
    auto *button = new QToolButton;
    button->setProperty("kind", "link");
    button->setText(text);
    button->setToolTip(tip);
    return button;
}

// Each entry's data is its first token, and that of `first` is −1.
void offerUnits(QComboBox &box, const std::vector<TextUnit> &units, const QString &first = {}) {
    int index = 0;
    const auto offer = [&](const QString &text, int token) {
        if (index == box.count())
            box.addItem(text);
        box.setItemText(index, text);
        box.setItemData(index++, token);
    };
    if (!first.isEmpty())
        offer(first, -1);
    for (const TextUnit &unit : units)
        offer(isolated(oneLine(unit.label.left(40))), unit.tokens.first);
    while (box.count() > index)
        box.removeItem(box.count() - 1);
}

// Most heads look at the first token, a marker, punctuation, the query or a neighbour.
std::vector<Span> distantKeys(const Scene &scene, const std::vector<TextUnit> &keys, int query) {
    const auto isWord = [](const QString &label) {
        return !isMarker(label) &&
               std::ranges::any_of(label, [](QChar each) { return each.isLetterOrNumber(); });
    };
    std::vector<Span> distant;
    for (int key = 0; key < std::ssize(keys); ++key)
        if (isWord(keys[key].label) && (scene.context || (key > 0 && std::abs(key - query) > 1)))
            distant.push_back(keys[key].tokens);
    return distant;
}

} // namespace

HeadsPanel::HeadsPanel(Document &document, ViewState &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view), m_measure(choice(tr("Colour by"))),
      m_query(choice(tr("The word that looks"))), m_key(choice(tr("The word that it looks at"))),
      m_pair(new QWidget), m_map(new HeadMap), m_name(new QLabel), m_remark(plainLabel("quiet")),
      m_strongest(
          linkButton(tr("Strongest"), tr("Go to the strongest head, and then to the next"))),
      m_switch(linkButton({}, tr("A head that is off adds nothing to its layer"))),
      m_allOn(linkButton(tr("Switch all on"), {})) {
    m_measure->addItem(tr("Pair of words"));
    for (const HeadPattern pattern : headPatterns)
        m_measure->addItem(patternTitle(pattern));
    layOut();

    // One edit is announced several times.
    m_follow.setSingleShot(true);
    connect(&m_follow, &QTimer::timeout, this, &HeadsPanel::follow);
    const auto followSoon = [this] { m_follow.start(0); };
    connect(&view, &ViewState::changed, this, followSoon);
    connect(&view, &ViewState::liveModelChanged, this, followSoon);
    connect(m_measure, &QComboBox::activated, this, followSoon);
    connect(m_query, &QComboBox::activated, this, &HeadsPanel::chooseWords);
    connect(m_key, &QComboBox::activated, this, &HeadsPanel::chooseWords);
    connect(m_map, &HeadMap::chosen, this, [this](QPoint place) {
        m_rank = -1;
        choose(place);
    });
    connect(m_strongest, &QToolButton::clicked, this, &HeadsPanel::chooseNextStrongest);
    connect(m_switch, &QToolButton::clicked, this, &HeadsPanel::switchShownHead);
    connect(m_allOn, &QToolButton::clicked, this, [this] {
        m_document.edit(tr("Switch All Heads On"),
                        [](Scene &scene) { scene.options.headsOff.clear(); });
    });
}

void HeadsPanel::layOut() {
    setMinimumWidth(250);
    QFont bold = font(), small = font();
    bold.setWeight(QFont::DemiBold);
    small.setPixelSize(scaled(*this, 13));
    m_name->setFont(bold);
    m_name->setObjectName("headName");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_remark->setFont(small);
    m_remark->setObjectName("headRemark");
    m_remark->setAlignment(Qt::AlignTop);
    m_remark->setMinimumHeight(2 * m_remark->fontMetrics().lineSpacing());

    auto *words = new QHBoxLayout(m_pair);
    words->setContentsMargins({});
    words->addWidget(m_query, 2);
    words->addWidget(new QLabel("→"));
    words->addWidget(m_key, 3);
    auto *top = new QHBoxLayout;
    top->addWidget(m_measure, 1);
    top->addWidget(m_strongest, 0, Qt::AlignRight);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_name, 1);
    foot->addWidget(m_switch);
    auto *last = new QHBoxLayout;
    last->addWidget(m_remark, 1);
    last->addWidget(m_allOn, 0, Qt::AlignTop);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 4);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(m_pair);
    column->addWidget(m_map, 1);
    column->addLayout(foot);
    column->addLayout(last);
    column->addStretch();
}

void HeadsPanel::showEvent(QShowEvent *) {
    follow();
}

LiveModel *HeadsPanel::liveModel() const {
    LiveModel *live = m_view.liveModel();
    return live && live->isConnected() ? live : nullptr;
}

void HeadsPanel::follow() {
    if (!isVisible() || !m_document.scene().model)
        return;
    const LiveModel *live = liveModel();
    const Frame frame = m_view.frame();
    const Scene &scene = frame.scene();
    m_measure->setVisible(live != nullptr);
    if (scene.model && !m_document.isComputing()) {
        const HeadQuestion question = followWords(frame, live != nullptr);
        const ModelRunPtr run = live ? live->run() : nullptr;
        const AttentionKind kind = scene.model->layer.kind;
        if (!frame.view().hidden.isEmpty() && frame.isHidden({Stage::Weights, frame.head()})) {
            m_scoring.cancel(); // The colours would give the answer away.
            m_asked = {};
            m_scores = {};
        } else if (!live || (run && run->queries(kind).size() == scene.queryCount() &&
                             run->keys(kind).size() == scene.keyCount())) {
            ask(question, m_document.snapshot(), run);
        }
    }
    showMap();
}

HeadQuestion HeadsPanel::followWords(const Frame &frame, bool isLive) {
    const bool isPair = !isLive || m_measure->currentIndex() == 0;
    m_pair->setVisible(isPair);
    if (!isPair)
        return {headPatterns[m_measure->currentIndex() - 1]};
    const Scene &scene = frame.scene();
    const bool wholeWords = frame.view().framing.pooling.wholeWords;
    const std::vector<TextUnit> queries = textUnits(scene, scene.group, wholeWords),
                                keys = textUnits(scene, scene.keyGroup(), wholeWords);
    m_measure->setItemText(0, scene.hasPatches() ? tr("Pair of patches") : tr("Pair of words"));
    offerUnits(*m_query, queries);
    offerUnits(*m_key, keys,
               scene.hasPatches() ? tr("any other patch")
               : scene.context    ? tr("any one word")
                                  : tr("any distant word"));
    const int query = unitOf(queries, frame.focusedQuery());
    const std::optional<Cell> &cell = frame.view().selection;
    const bool hasKey = cell && cell->isSingle() && stageInfo(cell->stage).columns == Axis::Keys;
    const int key = hasKey ? unitOf(keys, cell->column) : -1;
    m_query->setCurrentIndex(query);
    m_key->setCurrentIndex(key + 1);
    return {.query = queries[query].tokens,
            .keys = hasKey ? std::vector{keys[key].tokens} : distantKeys(scene, keys, query)};
}

void HeadsPanel::ask(const HeadQuestion &question, const SnapshotPtr &snapshot,
                     const ModelRunPtr &run) {
    const std::shared_ptr<const void> source = run ? std::shared_ptr<const void>(run) : snapshot;
    const AttentionKind kind = snapshot->scene().model->layer.kind;
    if (m_asked.source.lock() == source && m_asked.kind == kind && m_asked.question == question)
        return;
    m_asked = {source, kind, question};
    m_scoring.cancel();
    m_scoring.start([=, this](const Job::Link &link) {
        Matrix scores;
        if (!run)
            scores = scoreHeads(*snapshot, question);
        else if constexpr (!inBrowser)
            scores =
                scoreHeads(*run, kind, run->intervention.replacement ? snapshot.get() : nullptr,
                           question, [&] { return link.isCancelled(); });
        return [this, scores] {
            m_scores = scores;
            m_rank = -1;
            showMap();
        };
    });
}

void HeadsPanel::showMap() {
    const Scene &scene = m_document.scene();
    if (!scene.model)
        return;
    const LiveModel *live = liveModel();
    const View &view = m_view.view();
    const ModelLayer layer = live ? live->layer() : scene.model->layer;
    HeadMap::Content content{.firstLayer = live ? 0 : layer.layer,
                             .layers = live ? live->model()->config().layerCount(layer.kind) : 1,
                             .chosen = {view.head, layer.layer},
                             .choosesLayer = view.framing.pooling.meanOfHeads};
    for (int head = 0; head < scene.headCount(); ++head) {
        content.keyOwners << scene.keyOwner(head);
        content.names << headName(scene, head).section(' ', -1);
    }
    if (m_scores.rows() == content.layers && m_scores.columns() == content.heads())
        content.scores = m_scores;
    for (const HeadPlace &place : scene.options.headsOff)
        if (place.layer.kind == layer.kind)
            content.off << QPoint(place.head, place.layer.layer);
    m_map->showContent(content);

    const bool isOff = content.off.contains(content.chosen);
    m_name->setText(content.choosesLayer ? tr("Layer %1, all heads").arg(qint64(layer.layer) + 1)
                                         : m_map->describe(content.chosen));
    m_switch->setText(isOff ? tr("Switch on") : tr("Switch off"));
    const bool hasAllHeads = !scene.model->sizes || scene.model->sizes->heads <= scene.headCount();
    m_switch->setVisible(!content.choosesLayer && hasAllHeads &&
                         hasStage(scene, Stage::Output, view.head));
    m_allOn->setVisible(scene.options.headsOff.size() > (isOff ? 1 : 0));
    m_strongest->setEnabled(!content.scores.empty());
    m_strongest->setText(m_rank < 0 ? tr("Strongest") : tr("Next strongest"));
    m_remark->setText(remark());
}

QString HeadsPanel::remark() const {
    const HeadMap::Content &content = m_map->content();
    const std::optional<HeadPattern> pattern = m_asked.question.pattern;
    if (pattern == HeadPattern::FirstToken)
        return tr("Weights must add up to 1, so many heads rest spare weight on the first token.");
    if (pattern == HeadPattern::Induction && !m_scores.empty() && m_scores.largestMagnitude() == 0)
        return tr("Induction needs a text in which tokens repeat.");
    QStringList sentences, sharers;
    const int shown = content.chosen.x();
    for (int head = 0; head < content.heads() && !content.choosesLayer; ++head)
        if (head != shown && content.keyOwners[head] == content.keyOwners.value(shown))
            sharers << content.names[head];
    if (!sharers.isEmpty())
        sentences << (sharers.size() == 1 ? tr("Shares keys with head %1.")
                                          : tr("Shares keys with heads %1."))
                         .arg(joinNames(sharers));
    if (!pattern && m_view.view().framing.pooling.leavesOut())
        sentences << tr("The map’s scores still count the skipped tokens.");
    if (!liveModel())
        sentences << tr("The other layers need the model.");
    return sentences.join(' ');
}

void HeadsPanel::chooseWords() {
    const int query = m_query->currentData().toInt(), key = m_key->currentData().toInt();
    m_view.change([&](View &view) {
        view.follow = key < 0 ? std::optional(query) : std::nullopt;
        view.selection.reset();
        if (key >= 0)
            view.selection = Cell(Stage::Weights, view.head, query, key);
    });
}

void HeadsPanel::choose(QPoint place) {
    if (LiveModel *live = liveModel())
        live->showLayer({place.y(), live->layer().kind});
    m_view.showHead(place.x());
    showMap();
}

void HeadsPanel::chooseNextStrongest() {
    const HeadMap::Content &content = m_map->content();
    const Matrix &scores = content.scores;
    const std::vector<int> order = likeliestFirst({scores.view().data, std::size_t(scores.size())});
    m_rank = (m_rank + 1) % int(order.size());
    choose(
        {order[m_rank] % scores.columns(), content.firstLayer + order[m_rank] / scores.columns()});
}

void HeadsPanel::switchShownHead() {
    const LiveModel *live = liveModel();
    const Scene &shown = m_document.scene();
    const HeadPlace place{live ? live->layer() : shown.model->layer, m_view.view().head};
    const bool isOff = shown.options.headsOff.contains(place);
    m_document.edit(isOff ? tr("Switch Head On") : tr("Switch Head Off"),
                    [&](Scene &scene) { switchHead(scene.options, place, isOff); });
}

} // namespace attention
