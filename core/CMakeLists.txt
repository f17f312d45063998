attention_header_set(core_headers Core <algorithm> <array> <cmath> <functional> <memory> <mutex>
    <optional> <random> <vector> <QCoreApplication> <QDir> <QHash> <QMap> <QRegularExpression>
    <QStringList>)

add_subdirectory(kernels)
attention_library(attention_core core_headers "base;scene;ops;graph;teach;lesson"
    attention_kernels Qt6::Core)
add_subdirectory(io)
add_subdirectory(model)
