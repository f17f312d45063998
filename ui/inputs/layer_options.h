#pragma once

#include "ui/inputs/option_form.h"
#include "ui/state/view_state.h"

namespace attention {

/// The rows of the options that go beyond the dinner's attention. They stay out of sight until the
/// Transformer chapter is open or the scene uses one of them.
class LayerOptions {
public:
    LayerOptions(OptionForm &form, Document &document, ViewState &view)
        : m_form(form), m_document(document), m_view(view) {}

    void addBlock();
    void addWindow();
    void addPositions();
    void addHeadOptions();

private:
    int head() const;
    bool areOffered();
    void addWhileOffered(const std::function<void()> &add);
    OptionForm::Press restructuring(const QString &name, const Document::Change &change);
    void addHeadParts();
    void addParts();
    void addForm();
    template <class Kind>
    void addKind(const QString &label, Kind BlockForm::*kind, const QStringList &names);
    void addReach(const QString &label, int kernels::MaskView::*side);
    void addPlace(const QString &label, int Options::*place);
    void addRope();
    void addPositionSwitch(const QString &text, Positions on, Positions off);
    void setPositions(Positions positions);
    void changeMask(const std::function<void(kernels::MaskView &)> &change);
    const Scene &scene() const { return m_document.scene(); }

    OptionForm &m_form;
    Document &m_document;
    ViewState &m_view;
    QString m_offeredOn; ///< the figure that was on show when they were last asked for
};

/// A switch that adds a part to the scene, or takes it away.
void addPartSwitch(OptionForm &form, Document &document, const QString &text,
                   bool (*has)(const Scene &), void (*set)(Scene &, bool));

} // namespace attention
