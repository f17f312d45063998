#pragma once

#include "core/io/tables/table_load.h"

// The changes to a scene's make-up that loading tables brings about.
namespace attention {

/// Turns heads direct or back, adds a context, changes the traits or drops an unused x, as the
/// loads require, and empties every input that they replace. Returns notes on what changed.
QStringList makeRoomFor(const QList<TableLoad> &loads, Scene &scene);

/// Where the scene keeps a loadable stage, whether or not its head is direct at the moment.
Matrix &storageOf(Scene &scene, Stage stage, int head);

/// Makes a custom mask follow its tokens by name from `before` into `after`, and drops what
/// described the old numbers. Throws an Error if the mask cannot follow. Returns notes.
QStringList carryOver(const Scene &before, Scene &after);

/// Drops from a valid `after` the meanings and readings that were written for labels or numbers
/// which the loads replaced. Returns notes.
QStringList forgetOldMeanings(const QList<TableLoad> &loads, const Scene &before, Scene &after);

/// Rewrites the lesson and story of a valid `after`, so that they speak of the counterpart of each
/// token, trait and column of `before`. Returns notes on what changed.
QStringList followNewNames(const Scene &before, Scene &after);

} // namespace attention
