#pragma once

#include "core/teach/frame.h"
#include "core/teach/placeholders.h"

// Sentences generated from the live numbers. Each is empty where it would give a hidden value away.
namespace attention {

/// Up to three features that stand out in a row of X or the context, strongest first. Unless the
/// scene's slider range holds them all, they may be in different units, and each is measured
/// against its own column.
QStringList strongestFeatures(const Scene &scene, Stage stage, int row);

/// One row of Q, K, V, the weights or the output: "Emma listens most to Alex (43%)."
/// Columns are ranked only if the story has a verb for the stage; else rows are, column by column.
QString readingOf(const Frame &frame, Stage stage, int row);
QString readingOf(const PlaceholderContext &context, const Cell &row);

/// True if every token starts with a capital, as people's names do and a sentence's words do not.
bool areNames(const QStringList &tokens);

/// Where a query's attention goes: "Emma takes 43% from Alex and 39% from Daniel, and keeps 19%."
QString listeningSentence(const Frame &frame, int query);

/// A few words for a row of Q or K: the name of its largest column, or that it is even. Empty
/// unless the story ranks those columns.
QString leaningOf(const Frame &frame, Stage stage, int row);
/// All that leaningOf can say of a stage.
QStringList leanings(const Scene &scene, Stage stage, int head);

/// What is worth saying about one cell, under its arithmetic.
QString cellNote(const Frame &frame, const Cell &cell, const Worked &worked);

/// Why a row is all zero, for the first query whose keys are all masked; else empty.
QString maskedRowSentence(const Scene &scene);

/// How far each token's output lies from its own value, with each column scaled to its range
/// unless the story ranks the values' columns. The scene must have no context.
std::vector<double> distancesMoved(const Snapshot &snapshot, int head);
/// The tokens with the largest distance, or with the smallest; those that look the same tie.
std::vector<int> movers(std::vector<double> distances, bool most, int decimals);

/// Whose output lies furthest from, and nearest to, their own value.
QString movementSentence(const Frame &frame);

/// What moved most since the scene was pinned; empty unless comparing.
QString changeSentence(const Frame &frame);

} // namespace attention
