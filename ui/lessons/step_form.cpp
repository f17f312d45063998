#include "ui/lessons/step_form.h"

#include "core/base/translation.h"
#include "core/graph/cell_address.h"
#include "core/lesson/lesson_play.h"
#include "core/teach/placeholder_syntax.h"
#include "ui/controls/appearance.h"
#include "ui/lessons/form_parts.h"
#include "ui/lessons/hide_button.h"
#include "ui/lessons/picture_row.h"
#include "ui/lessons/step_parts.h"
#include "ui/lessons/words_field.h"
#include "ui/render/figures/catalog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>

namespace attention {
namespace {

QHBoxLayout &tightRow(QWidget *holder) {
    auto *row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(0);
    return *row;
}

} // namespace

StepForm::StepForm(LessonAuthor &author, QWidget *parent)
    : QScrollArea(parent), m_author(author), m_grid(new QGridLayout), m_problems(new QLabel),
      m_picture(new PictureRow), m_hide(new HideButton), m_parts(new StepParts(author)) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *content = new QWidget;
    content->setLayout(m_grid);
    m_grid->setContentsMargins(10, 6, 8, 2);
    m_grid->setHorizontalSpacing(6);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    m_problems->setObjectName("problems");
    m_problems->setProperty("kind", "warning");
    m_problems->setTextFormat(Qt::PlainText);
    m_problems->setWordWrap(true);
    m_problems->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addRow({}, m_problems);

    addFigure();
    addWords(tr("Title"), {}, &Step::title, 1);
    addCard();
    addWords(tr("Caption"), {}, &Step::caption, 2);
    m_lastField = &fieldOf(&Step::caption);
    addWords(tr("Answer"), {}, &Step::answer, 2);
    addChallenge();
    addWords(tr("Notes"), tr("For the lecturer’s screen"), &Step::notes, 2);
    addInserts();
    addParts();
    setWidget(content);
}

void StepForm::addRow(const QString &name, QWidget *control,
                      const std::function<bool(const Step &)> &applies) {
    const int row = m_grid->rowCount();
    QWidget *beside = control;
    if (name.isEmpty()) {
        m_grid->addWidget(control, row, 0, 1, 2);
    } else {
        auto *label = new QLabel(name);
        label->setProperty("kind", "quiet");
        label->setBuddy(control);
        label->setContentsMargins(0, 4, 0, 0);
        control->setAccessibleName(name);
        m_grid->addWidget(label, row, 0, Qt::AlignTop);
        m_grid->addWidget(control, row, 1);
        beside = label;
    }
    if (applies)
        m_rows.append({beside, control, applies});
}

void StepForm::addWords(const QString &name, const QString &hint, QString Step::*text, int lines,
                        const std::function<bool(const Step &)> &applies) {
    auto *field = new WordsField(*m_picture, lines);
    if (text == &Step::points || text == &Step::caption) // These get any spare room.
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    field->setPlaceholderText(hint);
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false); // The document's history has every edit.
    field->installEventFilter(this);
    connect(field, &QPlainTextEdit::textChanged, this, [=, this] {
        m_author.document().beginGesture(); // One undo step until the field is left.
        m_author.change(name, m_index, [&](Step &step) { step.*text = field->toPlainText(); });
    });
    m_words.append({field, text});
    addRow(name, field, applies);
}

WordsField &StepForm::fieldOf(QString Step::*text) const {
    return *std::ranges::find(m_words, text, &Words::text)->field;
}

void StepForm::addFigure() {
    m_figure = new QComboBox;
    m_figure->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_figure, &QComboBox::activated, this, [this] {
        const QString page = m_figure->currentData().toString();
        m_author.change(tr("Figure"), m_index, [&](Step &step) {
            if (std::exchange(step.page, page) != page)
                step.motion.clear(); // Its beats were the other figure's.
        });
    });
    addRow(tr("Figure"), m_figure);
}

void StepForm::addCard() {
    addWords(tr("Points"), tr("One on each line"), &Step::points, 3, &Step::isCard);
    m_revealsPoints = new QCheckBox(tr("One point for each click"));
    connect(m_revealsPoints, &QCheckBox::clicked, this, [this](bool ticked) {
        m_author.document().endGesture();
        m_author.change(tr("Points"), m_index, [=](Step &step) { step.revealsPoints = ticked; });
    });
    m_grid->addWidget(m_revealsPoints, m_grid->rowCount(), 1);
    m_rows.append({m_revealsPoints, m_revealsPoints, &Step::isCard});
    addRow(tr("Picture"), m_picture, &Step::isCard);
    addWords(tr("Alt text"), tr("What the picture shows"), &Step::imageText, 1,
             [](const Step &step) { return step.isCard() && !step.image.isEmpty(); });
    connect(m_picture, &PictureRow::chosen, this, [this](const QByteArray &image) {
        if (m_index < 0) // A browser's file dialog leaves the window alive.
            return;
        m_author.document().endGesture();
        m_author.change(tr("Picture"), m_index, [&](Step &step) {
            step.image = image;
            step.imageText.clear(); // It was about the last one.
        });
        if (!image.isEmpty())
            fieldOf(&Step::imageText).setFocus();
    });
}

void StepForm::addChallenge() {
    const auto hasOne = [](const Step &step) { return step.challenge.has_value(); };
    addWords(tr("Hint"), tr("For students who ask"), &Step::hint, 1, hasOne);
    auto *holder = new QWidget;
    QHBoxLayout &row = tightRow(holder);
    row.addStretch();
    addLink(row, tr("Edit the challenge…"), tr("Edit the challenge"),
            [this] { Q_EMIT challengeRequested(); });
    addRow({}, holder, hasOne);
}

void StepForm::addInserts() {
    auto *holder = new QWidget;
    QHBoxLayout &row = tightRow(holder);
    row.addStretch();
    m_insert = addLink(row, tr("+ Number"), tr("Insert the selected number"),
                       [this] { fieldForInsert().insertPlaceholder(m_selectedCell); });
    m_insert->setToolTip(tr("Click a cell first. The words will always give its present value."));
    addLink(row, tr("+ Name…"), tr("Insert a name"), [this] {
        offerNames();
    })->setToolTip(tr("Unlike a name typed as a plain word, it follows a rename"));
    addLink(row, tr("+ Formula"), tr("Insert a formula"),
            [this] { fieldForInsert().insertFormula(); })
        ->setToolTip(
            tr("Mathematics goes between dollars, as in %1").arg(R"($\frac{QK^T}{\sqrt{d_k}}$)"));
    addRow({}, holder);
}

void StepForm::addParts() {
    addRow({}, m_hide, [](const Step &step) { return !step.isCard(); });
    addRow({}, m_parts, [this](const Step &) { return m_parts->count() > 0; });
    auto *holder = new QWidget;
    QHBoxLayout &row = tightRow(holder);
    m_update = addLink(row, tr("Update from this view"), tr("Update from this view"),
                       [this] { Q_EMIT updateRequested(); });
    m_update->setToolTip(tr("Take the figure, selection, hidden regions and numbers now on show"));
    row.addStretch();
    m_remove = addLink(row, tr("Remove line"), tr("Remove from the step"),
                       [this] { m_parts->removeCurrent(); });
    addRow({}, holder, [this](const Step &step) { return !step.isCard() || m_parts->count() > 0; });
}

void StepForm::offerNames() {
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    const Scene scene = sceneAtStep(m_author.document().scene(), m_index);
    for (const Axis axis : scene.context ? QList{Axis::Queries, Axis::Keys} : QList{Axis::Queries})
        for (int token = 0; token < axisLength(scene, axis, 0); ++token)
            menu->addAction(plainMenuText(axisLabel(scene, axis, 0, token)), this, [=, this] {
                const Placeholder name{Placeholder::Token, formatIndex(scene, axis, 0, token)};
                fieldForInsert().insertPlaceholder(name.asTokenOf(scene, axis).text());
            });
    menu->popup(m_insert->mapToGlobal(m_insert->rect().bottomRight()));
}

// Undo takes what is inserted back without the words typed before.
WordsField &StepForm::fieldForInsert() {
    m_lastField->setFocus();
    m_author.document().endGesture();
    return *m_lastField;
}

void StepForm::showStep(int index, const QString &problems) {
    if (std::exchange(m_index, index) != index)
        m_author.document().endGesture();
    setVisible(index >= 0);
    if (index < 0)
        return;
    const Step &step = m_author.steps()[index];
    for (const auto &[field, text] : std::as_const(m_words)) {
        const QSignalBlocker quiet(field);
        if (field->toPlainText() != step.*text) {
            field->setPlainText(step.*text);
            if (field->hasFocus())
                field->moveCursor(QTextCursor::End);
        }
    }
    fieldOf(&Step::title).setPlaceholderText(step.isCard() ? QString() : tr("The figure’s own"));
    fieldOf(&Step::caption)
        .setPlaceholderText(step.isCard() ? tr("A subtitle, or a line at the foot")
                                          : tr("What to notice, or a question"));
    fieldOf(&Step::answer)
        .setPlaceholderText(step.challenge ? tr("Shown once it is solved. Give no solution here.")
                                           : tr("Replaces the caption after the last reveal"));
    showProblems(problems);
    showFigures(step);
    m_revealsPoints->setChecked(step.revealsPoints);
    m_picture->showPicture(!step.image.isEmpty());
    m_parts->showStep(index);
    m_update->setVisible(!step.isCard());
    m_remove->setVisible(m_parts->count() > 0);
    for (const Row &row : std::as_const(m_rows))
        for (QWidget *widget : {row.label, row.control})
            widget->setVisible(row.applies(step));
    updateGeometry();
}

void StepForm::showProblems(const QString &problems) {
    constexpr int longest = 240;
    const QStringList all = problems.split('\n');
    QString text = all.first().size() > longest ? all.first().first(longest) + u'…' : all.first();
    if (all.size() > 1)
        text += ' ' + trn("(+%n {more|more})", all.size() - 1);
    m_problems->setText(text);
    m_problems->setToolTip(plainTip(problems));
    m_problems->setVisible(!problems.isEmpty());
}

void StepForm::showFigures(const Step &step) {
    const Scene scene = withOptions(startOf(m_author.document().scene(), step), step.changes);
    m_figure->clear();
    m_figure->addItem(tr("None: title, points or picture"), Step::noFigure.toString());
    for (const FigureInfo &figure :
         figuresOf(scene, std::clamp(step.head, 0, scene.headCount() - 1)))
        m_figure->addItem(figure.kind == FigureInfo::Heatmap ? tr("Heatmap: %1").arg(figure.title)
                                                             : figure.title,
                          figure.name);
    m_figure->setCurrentIndex(m_figure->findData(step.page));
}

QSize StepForm::sizeHint() const {
    constexpr int roomyHeight = 520;
    const QSize least = m_grid->totalMinimumSize();
    const int needed = m_grid->hasHeightForWidth()
                           ? m_grid->totalMinimumHeightForWidth(parentWidget()->width())
                           : least.height();
    return {least.width(), needed + std::max(0, parentWidget()->height() - roomyHeight) / 3};
}

void StepForm::setSelectedCell(const QString &address) {
    m_selectedCell = address;
    m_insert->setEnabled(!address.isEmpty());
}

void StepForm::focusWords(QString Step::*text) {
    fieldOf(text).setFocus();
    fieldOf(text).moveCursor(QTextCursor::End);
    ensureWidgetVisible(&fieldOf(text), 0, 0);
}

bool StepForm::eventFilter(QObject *watched, QEvent *event) {
    auto *field = qobject_cast<WordsField *>(watched);
    if (!field)
        return QScrollArea::eventFilter(watched, event);
    if (event->type() == QEvent::FocusIn)
        m_lastField = field;
    else if (event->type() == QEvent::FocusOut)
        m_author.document().endGesture();
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (event->type() == QEvent::ShortcutOverride) // These go on to the window's Undo and Redo.
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    // A slide wraps its own lines, so only notes and points take line breaks.
    const bool enter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    const QString Step::*text = std::ranges::find(m_words, field, &Words::field)->text;
    return enter && text != &Step::notes && text != &Step::points && focusNextChild();
}

} // namespace attention
