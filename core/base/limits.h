#pragma once

#include <cstdint>

namespace attention::limits {

inline constexpr int tokens = 4096;
inline constexpr int features = 4096;
inline constexpr int hiddenUnits = 32768;
inline constexpr int heads = 128;
inline constexpr int layers = 32;
inline constexpr int headsInAllLayers = 1024;
inline constexpr int position = 1000000;
/// The results of all layers and blocks together, but for those with a column for each key.
inline constexpr std::int64_t stackNumbers = std::int64_t(1) << 26;
inline constexpr std::int64_t fileBytes = std::int64_t(256) << 20;
inline constexpr int jsonDepth = 32;
inline constexpr int jsonEntries = 1 << 20; ///< values outside matrices
inline constexpr int textBytes = 1 << 20;   ///< one label or caption
inline constexpr int decimals = 12;

} // namespace attention::limits
