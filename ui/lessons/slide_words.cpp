#include "ui/lessons/slide_words.h"

#include "core/lesson/lesson_play.h"
#include "ui/inputs/side_panel.h"
#include "ui/lessons/lesson_view.h"
#include "ui/presenter/slide_view.h"

#include <QMouseEvent>

namespace attention {
namespace {

using Words = QString Step::*;

// Null for a layer of the figure.
Words wordsOf(const Layer &layer, const LessonPlayer &player) {
    const Step &step = player.step();
    const bool answers = player.place().revealed >= revealsOf(step) && !step.answer.isEmpty();
    if (layer.key == "slide/title" || layer.key == "slide/large title")
        return &Step::title;
    if (layer.key == "slide/caption" || layer.key == "slide/subtitle")
        return answers ? &Step::answer : &Step::caption;
    return layer.key.startsWith("slide/point") ? &Step::points : nullptr;
}

class OwnWords : public QObject {
public:
    OwnWords(SlideView &slide, LessonPlayer &player, const std::function<void(Words)> &showField)
        : QObject(&slide), m_slide(slide), m_player(player), m_showField(showField) {}

protected:
    bool eventFilter(QObject *, QEvent *event) override {
        if (event->type() != QEvent::MouseButtonDblClick || !m_player.isEditing())
            return false;
        const QPointF point = m_slide.toPicture(static_cast<QMouseEvent *>(event)->position());
        for (const Layer &layer : m_slide.picture().layers) {
            QRectF bounds;
            for (const Item &item : layer.items)
                bounds |= item.bounds;
            if (const Words words = wordsOf(layer, m_player); words && bounds.contains(point)) {
                m_showField(words);
                return true;
            }
        }
        return false;
    }

private:
    SlideView &m_slide;
    LessonPlayer &m_player;
    std::function<void(Words)> m_showField;
};

PhraseHost::Owner ownerOf(const Phrase &shown, LessonPlayer &player, Document &source) {
    const Step &step = player.step();
    if (!player.isEditing() || step.scene)
        return {&player.document(), shown};
    Phrase phrase = shown; // The step may seat the tokens in another order.
    if (const auto order = tokenOrder(source.scene(), step);
        order && !step.changes.order.isEmpty() && phrase.axis == Axis::Queries)
        phrase.index = (*order)[phrase.index];
    return {&source, phrase};
}

} // namespace

void offerRewording(LessonView &view, LessonPlayer &player, Document &source,
                    const std::function<void(QString Step::*)> &showField) {
    SlideView &slide = view.slide();
    slide.installEventFilter(new OwnWords(slide, player, showField));
    const auto find = [&](const Phrase &phrase) { return ownerOf(phrase, player, source); };
    slide.findOwnersBy(find);
    view.sidePanel().findOwnersBy(find);
    QObject::connect(&player, &LessonPlayer::placeChanged, &slide,
                     [&] { slide.setEditsSlide(player.isEditing()); });
}

} // namespace attention
