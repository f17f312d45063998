#pragma once

#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <vector>

// What every benchmark shares: timing a job and printing it as the peers do.
namespace attention {

/// The sorted times in milliseconds of job(run), after a tenth as many runs to warm up.
inline std::vector<double> timeRuns(int runs, const std::function<void(int)> &job) {
    const int warmUps = std::max(1, runs / 10);
    std::vector<double> times;
    QElapsedTimer timer;
    for (int run = 0; run < warmUps + runs; ++run) {
        timer.start();
        job(run);
        if (run >= warmUps)
            times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    return times;
}

/// One JSON line. `times` may be empty.
inline void report(const QString &job, int tokens, std::vector<double> times,
                   QJsonObject line = {}) {
    std::sort(times.begin(), times.end());
    const auto rounded = [](double time) { return std::round(1000 * time) / 1000; };
    line["peer"] = "attention-table";
    line["job"] = job;
    line["tokens"] = tokens;
    if (const std::size_t runs = times.size(); runs > 0) {
        line["median_ms"] = rounded((times[(runs - 1) / 2] + times[runs / 2]) / 2);
        line["p95_ms"] = rounded(times[(95 * runs + 99) / 100 - 1]);
    }
    std::puts(QJsonDocument(line).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

/// "VmRSS" (now) or "VmHWM" (the peak) of this process; 0 on systems without /proc.
inline double memoryMib(const QString &field) {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return std::round(
        QRegularExpression(field + R"(:\s*(\d+))").match(text).captured(1).toDouble() / 1024);
}

} // namespace attention
