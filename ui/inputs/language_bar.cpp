#include "ui/inputs/language_bar.h"

#include "core/base/error.h"
#include "core/graph/language_model.h"
#include "core/lesson/language_edits.h"
#include "ui/controls/sampling_fields.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace attention {
namespace {

// The dialog can be accepted only while its sentences are good, so nothing typed is ever lost.
Task<> editSentences(Document &document, QWidget *parent) {
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("Training Sentences"));
    auto *lines = new QPlainTextEdit;
    lines->setAccessibleName(tr("Sentences"));
    lines->setTabChangesFocus(true);
    auto *seed = new QSpinBox;
    seed->setAccessibleName(tr("Seed"));
    seed->setRange(0, std::numeric_limits<int>::max());
    seed->setValue(1);
    QLabel *limitsNote = plainLabel("quiet"), *verdict = plainLabel();
    limitsNote->setText(tr("One sentence on each line: up to %1 sentences of %2 words and marks, "
                           "with %3 different ones in all. The model starts again, untrained.")
                            .arg(limits::sentences)
                            .arg(limits::sentenceWords)
                            .arg(limits::vocabulary));
    verdict->setObjectName("verdict");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *start = buttons->addButton(tr("Start Afresh"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(lines, &QPlainTextEdit::textChanged, dialog, [lines, verdict, start] {
        Language read;
        const QString problem = failureOf([&] { read = languageOf(lines->toPlainText()); });
        start->setEnabled(problem.isEmpty());
        verdict->setText(problem.isEmpty() ? tr("Sentences: %1. Vocabulary: %2.")
                                                 .arg(read.sentences.size())
                                                 .arg(read.words.size())
                                           : problem);
    });
    lines->setPlainText(document.scene().language->sentences.join('\n'));

    auto *form = new QFormLayout(dialog);
    form->addRow(limitsNote);
    form->addRow(lines);
    form->addRow(verdict);
    form->addRow(tr("&Seed"), seed);
    form->addRow(buttons);
    dialog->resize(QSize(540, 500).boundedTo(parent->window()->size()));

    const bool accepted = co_await showModal(dialog);
    if (!accepted)
        co_return;
    Scene scene = document.scene();
    if (attempt(parent, tr("These sentences cannot be used."),
                [&] { setSentences(scene, lines->toPlainText(), seed->value()); }))
        document.replace(tr("Start Afresh"), scene);
}

// What `generate` does, with the text written again at each change of a setting.
Task<> writeByChance(Document &document, QWidget *parent) {
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("Write by Chance"));
    auto *form = new QFormLayout(dialog);
    const auto field = [&](const QString &label, int lowest, int highest, int value) {
        auto *box = new QSpinBox;
        box->setAccessibleName(withoutMnemonic(label));
        box->setRange(lowest, highest);
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    const QSpinBox *count = field(tr("&Words"), 1, limits::sentenceWords, 5),
                   *seed = field(tr("&Seed"), 0, std::numeric_limits<int>::max(), 1);
    QLabel *text = plainLabel();
    text->setObjectName("written");
    text->setMinimumSize(300, 5 * text->fontMetrics().lineSpacing());
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    const auto sampling = std::make_shared<Sampling>(Sampling{.temperature = 1});
    const auto write = [=, scene = document.scene()] {
        sampling->seed = std::uint32_t(seed->value());
        QStringList all = scene.group.tokens;
        const QString problem = failureOf([&] {
            for (const WrittenWord &word : writeOn(scene, count->value(), *sampling))
                all << scene.language->words[word.id];
        });
        text->setText(problem.isEmpty() ? textOfWords(all) : problem);
    };
    addSamplingFields(*form, *sampling, int(document.scene().language->words.size()),
                      [=](const Sampling &now) {
                          *sampling = now;
                          write();
                      });
    form->addRow(text);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    for (const QSpinBox *box : {count, seed})
        QObject::connect(box, &QSpinBox::valueChanged, dialog, write);
    write();
    co_await showModal(dialog);
}

} // namespace

LanguageBar::LanguageBar(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_prompt(new QLineEdit),
      m_problem(plainLabel("notice")) {
    m_prompt->setObjectName("prompt");
    m_prompt->setAccessibleName(tr("Prompt"));
    m_problem->setObjectName("promptProblem");
    auto *label = new QLabel(tr("Prompt"));
    auto *sentences = new QToolButton;
    sentences->setObjectName("sentences");
    sentences->setText(tr("Sentences…"));
    sentences->setToolTip(tr("Paste other training sentences, or start again untrained"));

    auto *write = new QToolButton;
    write->setText(tr("Write…"));
    write->setToolTip(tr("Draw the next words by chance"));

    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(label);
    row->addWidget(m_prompt, 1);
    row->addWidget(write);
    row->addWidget(sentences);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 4, 10, 4);
    column->addLayout(row);
    column->addWidget(m_problem);

    connect(m_prompt, &QLineEdit::textEdited, this, &LanguageBar::takePrompt);
    connect(m_prompt, &QLineEdit::returnPressed, this,
            [this] { takePrompt(m_prompt->text() + ' '); });
    connect(write, &QToolButton::clicked, this, [this] { writeByChance(m_document, this); });
    connect(sentences, &QToolButton::clicked, this, [this] { editSentences(m_document, this); });
    connect(&document, &Document::sceneChanged, this, &LanguageBar::followScene);
    m_problem->hide();
    followScene();
}

void LanguageBar::followScene() {
    const Scene &scene = m_document.scene();
    if (parentWidget())
        setVisible(scene.language.has_value());
    if (!scene.language || m_shownWords == scene.group.tokens)
        return;
    m_shownWords = scene.group.tokens;
    m_prompt->setText(textOfWords(m_shownWords));
    showProblem({});
}

// The scene follows each word as it is completed. One that is still being typed is no mistake yet.
void LanguageBar::takePrompt(const QString &text) {
    Scene edited = m_document.scene();
    const QString problem = failureOf([&] { setPrompt(edited, text); });
    const bool isTyping = text.isEmpty() || !text.back().isSpace();
    showProblem(isTyping && m_problem->isHidden() ? QString() : problem);
    if (!problem.isEmpty() || edited.group.tokens == m_shownWords)
        return;
    m_shownWords = edited.group.tokens;
    m_document.restructure(tr("Change Prompt"), [&](Scene &scene) { setPrompt(scene, text); });
}

void LanguageBar::showProblem(const QString &problem) {
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
}

} // namespace attention
