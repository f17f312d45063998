#include "ui/models/model_bar.h"

#include "core/base/messages.h"
#include "ui/controls/drop_down_button.h"
#include "ui/controls/metrics.h"
#include "ui/models/model_dialog.h"
#include "ui/models/photo_input.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/render/figures/catalog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace attention {
namespace {

QToolButton *button(const QString &text, const char *kind = "") {
    auto *made = new QToolButton;
    made->setText(text);
    made->setProperty("kind", kind);
    return made;
}

// Setting the same text again would move the cursor. The end is where a model writes.
void showText(QLineEdit &field, const QString &text, bool showsEnd) {
    if (field.text() == text)
        return;
    field.setText(text);
    if (!field.hasFocus() && !showsEnd)
        field.setCursorPosition(0);
}

} // namespace

ModelBar::ModelBar(LiveModel &live, Form form, QWidget *parent)
    : QWidget(parent), m_live(live), m_form(form),
      m_model(new DropDownButton(tr("Open Model"), 150)), m_text(sentenceField()),
      m_second(sentenceField()), m_kind(new QComboBox), m_layer(new QComboBox),
      m_photo(button(tr("Choose Photo…"), "link")), m_reconnect(button({}, "link")),
      m_nextToken(button({})), m_addToken(button(tr("Add one token"), "link")),
      m_keepWriting(button({}, "link")), m_startAgain(button(tr("Start again"), "link")),
      m_count(new QLabel), m_line(plainLabel("notice")) {
    m_kind->setAccessibleName(tr("Attention"));
    m_kind->addItems({tr("Encoder"), tr("Decoder"), tr("Cross-attention")}); // As AttentionKind.
    m_layer->setAccessibleName(tr("Layer"));
    m_layer->setObjectName("layer");
    m_layer->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_layer->setMaxVisibleItems(32);
    m_nextToken->setCheckable(true);
    m_count->setProperty("kind", "quiet");
    m_count->setObjectName("tokenCount");
    m_line->setObjectName("modelLine");
    layOut();

    for (const QLineEdit *field : {m_text, m_second}) {
        connect(field, &QLineEdit::textEdited, this, [this, field] { readFields(field); });
        connect(field, &QLineEdit::returnPressed, this, &ModelBar::entered);
    }
    connect(m_model, &QToolButton::clicked, this, &ModelBar::modelWanted);
    connect(m_reconnect, &QToolButton::clicked, this, &ModelBar::reconnect);
    connect(m_photo, &QToolButton::clicked, this, [this] { choosePhoto(); });
    connect(m_kind, &QComboBox::activated, this, &ModelBar::chooseLayer);
    connect(m_layer, &QComboBox::activated, this, &ModelBar::chooseLayer);
    connect(m_nextToken, &QToolButton::clicked, this, &ModelBar::toggleNextToken);
    connect(m_addToken, &QToolButton::clicked, &live, [&live] { live.write(); });
    connect(m_keepWriting, &QToolButton::clicked, &live, &LiveModel::toggleWriting);
    connect(m_startAgain, &QToolButton::clicked, &live, &LiveModel::startAgain);
    connect(&live.view(), &ViewState::liveModelChanged, this, &ModelBar::follow);
    connect(&live.view(), &ViewState::changed, this,
            [this] { m_nextToken->setChecked(m_live.view().view().figure == nextTokenFigure); });
    follow();
}

void ModelBar::layOut() {
    using Row = QWidgetList;
    const QList<Row> rows =
        m_form == AbovePages
            ? QList<Row>{{m_model, m_text, m_photo, m_count, m_reconnect, m_layer, m_nextToken},
                         {m_second, m_kind}}
            : QList<Row>{{m_text, m_photo, m_reconnect},
                         {m_second},
                         {m_kind},
                         {m_addToken, m_keepWriting, m_startAgain}};
    for (QWidget *part :
         Row{m_model, m_count, m_layer, m_nextToken, m_addToken, m_keepWriting, m_startAgain}) {
        part->setParent(this); // Each form lacks some.
        part->hide();
    }
    QFont smaller = font();
    smaller.setPixelSize(scaled(*this, 13));
    for (QWidget *part : Row{m_count, m_line, m_addToken, m_keepWriting, m_startAgain})
        part->setFont(smaller);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 2);
    column->setSpacing(3);
    for (const Row &parts : rows) {
        auto *row = new QHBoxLayout;
        row->setSpacing(m_form == AbovePages ? 8 : 0);
        column->addLayout(row);
        for (QWidget *part : parts)
            row->addWidget(part, part == m_text || part == m_second ? 1 : 0);
    }
    column->addWidget(m_line);
}

void ModelBar::focusText() {
    m_text->setFocus();
    m_text->selectAll();
}

void ModelBar::follow() {
    const Scene &scene = m_live.document().scene();
    const bool isLive = m_live.isConnected(), isAbove = m_form == AbovePages;
    if (isLive || !scene.model)
        m_located.reset();
    else if (!m_located || m_located->first != scene.model->name)
        m_located.emplace(scene.model->name, locateModel(scene.model->name));
    const bool isPresent = isLive || (m_located && !m_located->second.isEmpty());
    setVisible(scene.model && (isAbove || isPresent));
    if (!scene.model)
        return;
    m_model->showName(scene.model->name);
    m_model->setVisible(isAbove);
    m_reconnect->setText(isPresent ? tr("Reconnect") : tr("Find Model…"));
    m_reconnect->setVisible(!isLive);
    m_count->setText(scene.hasPatches() && isLive ? tr("or drop or paste one here")
                                                  : trn("%n {token|tokens}", scene.keyCount()));
    m_count->setVisible(isAbove);
    m_count->setSizePolicy(scene.hasPatches() ? QSizePolicy::Expanding : QSizePolicy::Preferred,
                           QSizePolicy::Preferred);
    m_nextToken->setText(scene.hasPatches() ? tr("Classes") : tr("Next token"));
    m_nextToken->setVisible(isAbove && hasFigure(scene, 0, nextTokenFigure));
    const bool writes = m_live.canWrite();
    for (QToolButton *each : {m_addToken, m_keepWriting, m_startAgain})
        each->setVisible(writes && !isAbove);
    m_keepWriting->setText(m_live.writer() == Writer::Writing ? tr("Stop") : tr("Keep writing"));
    followInput(*scene.model);
    followLayer();
    showLine(*scene.model);
}

void ModelBar::followInput(const ModelSource &source) {
    const bool isLive = m_live.isConnected(), readsImages = !source.input.image.isEmpty();
    const ModelInput &wanted = m_live.input(), &spelled = m_live.spelled();
    const bool hasWritten = !wanted.written.isEmpty();
    m_photo->setVisible(readsImages && isLive);
    m_text->setVisible(!readsImages);
    m_text->setReadOnly(!isLive);
    m_second->setReadOnly(!isLive);
    showText(*m_text, spelled.text, hasWritten && !source.isEncoderDecoder);
    if (source.isEncoderDecoder) {
        const bool isOwn = !wanted.target && !hasWritten;
        const QString target = spelled.target.value_or(QString());
        m_second->setAccessibleName(tr("The decoder’s text"));
        m_second->setPlaceholderText(isOwn && !target.isEmpty()
                                         ? tr("%1 (the model’s own; or type yours)").arg(target)
                                         : m_second->accessibleName());
        showText(*m_second, isOwn ? QString() : target, hasWritten);
        m_second->show();
    } else {
        m_second->setAccessibleName(tr("Second sentence"));
        m_second->setPlaceholderText(tr("A second sentence, if you like"));
        showText(*m_second, spelled.pair, false);
        m_second->setVisible(isLive ? !readsImages && m_live.model()->tokenizer().readsPairs()
                                    : !spelled.pair.isEmpty());
    }
}

void ModelBar::followLayer() {
    const bool isLive = m_live.isConnected();
    m_layer->setVisible(isLive && m_form == AbovePages);
    m_kind->setVisible(isLive && m_live.model()->config().isEncoderDecoder());
    if (!isLive)
        return;
    const auto [layer, kind] = m_live.layer();
    if (const int count = m_live.model()->config().layerCount(kind); m_layer->count() != count) {
        m_layer->clear();
        for (int number = 1; number <= count; ++number)
            m_layer->addItem(tr("Layer %1").arg(number));
    }
    m_layer->setCurrentIndex(layer);
    m_kind->setCurrentIndex(int(kind));
}

void ModelBar::showLine(const ModelSource &source) {
    QString line = m_live.message();
    const bool isNotice = !line.isEmpty();
    if (!isNotice && m_located && m_form == AbovePages)
        line = (m_located->second.isEmpty()
                    ? tr("Saved from layer %1 of %2, which is needed only for other input and "
                         "other layers.")
                    : tr("Saved from layer %1 of %2. Reconnect for other input and other layers."))
                   .arg(QString::number(qint64(source.layer.layer) + 1), quotedName(source.name));
    if (const char *kind = isNotice ? "notice" : "quiet"; m_line->property("kind") != kind) {
        m_line->setProperty("kind", kind);
        m_line->style()->unpolish(m_line);
        m_line->style()->polish(m_line);
    }
    m_line->setText(line);
    m_line->setVisible(!line.isEmpty());
}

// What the model wrote becomes text like any other.
void ModelBar::readFields(const QLineEdit *edited) {
    if (!m_live.isConnected())
        return;
    ModelInput input{m_text->text()};
    const bool wasTyped = edited == m_second || m_live.input().target != QString();
    if (!m_live.model()->config().isEncoderDecoder())
        input.pair = m_second->text();
    else if (!m_second->text().isEmpty() && wasTyped)
        input.target = m_second->text();
    m_live.read(input);
}

void ModelBar::chooseLayer() {
    const auto kind = AttentionKind(m_kind->currentIndex());
    const int last = m_live.model()->config().layerCount(kind) - 1;
    m_live.showLayer({std::min(m_layer->currentIndex(), last), kind});
}

void ModelBar::reconnect() {
    if (const QString place = locateModel(m_live.document().scene().model->name); !place.isEmpty())
        m_live.reconnect(nullptr, place);
    else
        Q_EMIT modelWanted();
}

Task<> ModelBar::choosePhoto() {
    const QString path = co_await chooseFileToOpen(this, tr("Choose Photo"), {}, photoFilter());
    if (!path.isEmpty())
        m_live.look(photoInFile(path));
}

void ModelBar::toggleNextToken() {
    ViewState &view = m_live.view();
    const QString shown = view.view().figure;
    if (shown != nextTokenFigure)
        m_earlierFigure = shown;
    view.showFigure(shown == nextTokenFigure ? m_earlierFigure : nextTokenFigure);
}

} // namespace attention
