#include "ui/models/model_bar.h"

#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "ui/controls/appearance.h"
#include "ui/controls/drop_down_button.h"
#include "ui/models/head_grid.h"
#include "ui/models/model_dialog.h"
#include "ui/platform/messages.h"
#include "ui/render/figures/catalog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QStyle>
#include <QVBoxLayout>

namespace attention {

/// As many tokens as fit, ending with the last, where typing usually is; and their number.
class TokenStrip : public QWidget {
public:
    TokenStrip() {
        setAccessibleName(attention::tr("Tokens"));
        setMinimumHeight(22);
    }

    void setLabels(const QStringList &labels) {
        m_labels = labels;
        setAccessibleDescription(labels.join(' '));
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override {
        constexpr int padding = 10, gap = 3;
        const Theme &theme = currentTheme();
        const auto widthOf = [this](const QString &text) {
            return fontMetrics().horizontalAdvance(text) + padding;
        };
        const QString count = trn("%n {token|tokens}", m_labels.size());
        qsizetype first = m_labels.size();
        for (int room = width() - widthOf(count + "…") - padding; first > 0; --first) {
            room -= widthOf(m_labels[first - 1]) + gap;
            if (room < 0)
                break;
        }
        const QString lead = first > 0 ? count + " …" : count;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(theme.muted));
        painter.drawText(rect(), Qt::AlignVCenter, lead);
        int left = widthOf(lead);
        for (const QString &label : m_labels.mid(first)) {
            const QRect chip(left, (height() - 22) / 2, widthOf(label), 22);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(mix(theme.background, theme.accent, 0.15)));
            painter.drawRoundedRect(chip, 5, 5);
            painter.setPen(QColor(theme.ink));
            painter.drawText(chip, Qt::AlignCenter, label);
            left += chip.width() + gap;
        }
    }

private:
    QStringList m_labels;
};

namespace {

// The first query is left out: under a causal mask it has no choice.
QString restingSentence(const Frame &frame) {
    const QStringList &keys = frame.scene().keyGroup().tokens;
    const bool marked = keys.last() == "[SEP]";
    QString why =
        marked
            ? tr("Weights must add up to 1, so many heads rest spare weight on %1.")
                  .arg(keys.last())
            : tr("Weights must add up to 1, so many heads rest spare weight on the first token.");
    if (frame.scene().queryCount() < 2 || frame.isHidden({Stage::Weights, frame.head()}))
        return why;
    const Values weights = frame.snapshot().values(Stage::Weights, frame.head());
    double sum = 0;
    for (int query = 1; query < weights.rows(); ++query)
        sum += weights(query, marked ? weights.columns() - 1 : 0);
    return why + ' ' + tr("This head gives it %1.").arg(formatPercent(sum / (weights.rows() - 1)));
}

void offerNumbers(QComboBox &box, const QString &pattern, int count, int current) {
    if (box.count() != count) {
        box.clear();
        for (int number = 1; number <= count; ++number)
            box.addItem(pattern.arg(number));
    }
    box.setCurrentIndex(current);
}

} // namespace

ModelBar::ModelBar(Document &document, ViewState &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view),
      m_model(new DropDownButton(tr("Open Model"), 150)),
      m_allHeads(new DropDownButton(tr("All heads"), 130)), m_text(sentenceField()),
      m_layer(new QComboBox), m_reconnect(new QToolButton), m_nextToken(new QToolButton),
      m_tokens(new TokenStrip), m_line(plainLabel("quiet")) {
    m_allHeads->showName(m_allHeads->accessibleName());
    m_layer->setAccessibleName(tr("Layer"));
    m_layer->setObjectName("layer");
    m_reconnect->setProperty("kind", "link");
    m_nextToken->setText(tr("Next token"));
    m_nextToken->setCheckable(true);
    m_line->setObjectName("modelLine");
    QFont smaller = font();
    smaller.setPixelSize(13);
    m_line->setFont(smaller);

    auto *first = new QHBoxLayout;
    first->addWidget(m_model);
    first->addWidget(m_text, 1);
    first->addWidget(m_reconnect);
    m_layer->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_layer->setMaxVisibleItems(24);
    auto *second = new QHBoxLayout;
    second->addSpacing(10);
    second->addWidget(m_tokens, 1);
    second->addWidget(m_layer);
    second->addWidget(m_allHeads);
    second->addWidget(m_nextToken);
    m_line->setIndent(10);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 6);
    column->setSpacing(3);
    first->setSpacing(6);
    second->setSpacing(6);
    column->addLayout(first);
    column->addLayout(second);
    column->addWidget(m_line);

    connect(m_model, &QToolButton::clicked, this, &ModelBar::modelWanted);
    connect(m_reconnect, &QToolButton::clicked, this, &ModelBar::reconnectWanted);
    connect(m_text, &QLineEdit::textEdited, this, &ModelBar::textTyped);
    connect(m_layer, &QComboBox::activated, this, &ModelBar::layerChosen);
    connect(m_allHeads, &QToolButton::clicked, this, &ModelBar::openGrid);
    connect(m_nextToken, &QToolButton::clicked, this, &ModelBar::toggleNextToken);
    connect(&view, &ViewState::changed, this, &ModelBar::followView);
}

void ModelBar::showSource(const ModelSource &source, const ModelRunPtr &run) {
    m_run = run;
    m_model->showName(source.name);
    m_text->setReadOnly(!run);
    m_layer->setVisible(run != nullptr);
    m_allHeads->setVisible(run != nullptr);
    m_reconnect->setVisible(!run);
    m_origin.clear();
    if (run) {
        offerNumbers(*m_layer, tr("Layer %1"), run->model->config().layers, source.layer.layer);
    } else {
        const bool present = !locateModel(source.name).isEmpty();
        m_reconnect->setText(present ? tr("Reconnect") : tr("Find Model…"));
        m_origin =
            (present ? tr("Saved from layer %1 of %2. Reconnect to type a sentence or see "
                          "other layers.")
                     : tr("Saved from layer %1 of %2, which is needed only to type a "
                          "sentence or see other layers."))
                .arg(QString::number(qint64(source.layer.layer) + 1), quotedName(source.name));
    }
    followView();
}

void ModelBar::showText(const QString &text) {
    m_text->setText(text);
    if (!m_text->hasFocus())
        m_text->setCursorPosition(0);
}

void ModelBar::showTokens(const QStringList &labels) {
    m_tokens->setLabels(labels);
}

void ModelBar::showMessage(const QString &message) {
    if (std::exchange(m_message, message).isEmpty() != message.isEmpty()) {
        m_line->setProperty("kind", message.isEmpty() ? "quiet" : "notice");
        m_line->style()->unpolish(m_line);
        m_line->style()->polish(m_line);
    }
    followView();
}

void ModelBar::focusText() {
    m_text->setFocus();
    m_text->selectAll();
}

void ModelBar::followView() {
    const Scene &scene = m_document.scene();
    if (!scene.model)
        return;
    m_nextToken->setVisible(hasFigure(scene, 0, nextTokenFigure));
    m_nextToken->setChecked(m_view.view().figure == nextTokenFigure);
    m_line->setText(!m_message.isEmpty() ? m_message
                    : m_run              ? restingSentence(m_view.frame())
                                         : m_origin);
}

void ModelBar::openGrid() {
    if (!m_grid) {
        m_grid = new HeadGrid(this);
        connect(m_grid, &HeadGrid::chosen, this, [this](int layer, int head) {
            Q_EMIT layerChosen(layer);
            m_view.showHead(head);
        });
    }
    m_grid->popUp(m_run, m_layer->currentIndex(), m_view.view().head, *m_allHeads);
}

void ModelBar::toggleNextToken() {
    const QString shown = m_view.view().figure;
    if (shown != nextTokenFigure)
        m_earlierFigure = shown;
    m_view.showFigure(shown == nextTokenFigure ? m_earlierFigure : nextTokenFigure);
}

} // namespace attention
