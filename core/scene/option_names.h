#pragma once

#include "core/scene/goal.h"
#include "core/scene/layer.h"
#include "core/scene/options.h"

#include <QString>

// The words for the options, in scene files and on the command line. Each reader throws an Error
// that lists the choices.
namespace attention {

/// For the kinds that have a name: all but Custom and Window.
QString nameOf(Scale::Kind kind);
QString nameOf(Mask::Kind kind);
QString nameOf(Positions positions);
QString nameOf(BlockForm::Norm norm);
QString nameOf(BlockForm::Order order);
QString nameOf(BlockForm::Activation activation);
QString nameOf(Training::Optimizer optimizer);
QString nameOf(AttentionKind kind);
/// "22:8" for layer 22, head 8; in a decoder "decoder:2:8" or "cross:2:8".
QString nameOf(const HeadPlace &place);

/// In the order of Axis.
QStringList axisKeys();

Scale scaleNamed(const QString &name);
Mask maskNamed(const QString &name);
Positions positionsNamed(const QString &name);
BlockForm::Norm normNamed(const QString &name);
BlockForm::Order orderNamed(const QString &name);
BlockForm::Activation activationNamed(const QString &name);
Training::Optimizer optimizerNamed(const QString &name);
AttentionKind attentionNamed(const QString &name);
/// `usual` is the attention of a name that has none.
HeadPlace headPlaceNamed(const QString &name, AttentionKind usual);

} // namespace attention
