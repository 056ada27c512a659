#pragma once

#include "core/data/dataset.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <chrono>
#include <cstdio>

namespace plab {

template <typename Work>
double secondsOf(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The best of at least three runs; quick work gets more.
template <typename Work>
double bestSecondsOf(Work&& work) {
    double best = INFINITY;
    double total = 0;
    for (int run = 0; run < 3 || total < 0.15; ++run) {
        const double seconds = secondsOf(work);
        best = std::min(best, seconds);
        total += seconds;
    }
    return best;
}

/// Reads the doubles that the benchmark's driver wrote: each row's features, then its class.
inline Dataset readRawRows(const QString& path, int width) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(path));
    }
    BlockBuilder builder(width);
    std::vector<double> row(width + 1);
    int classes = 0;
    while (file.read(reinterpret_cast<char*>(row.data()),
                     qint64(sizeof(double)) * std::ssize(row)) > 0) {
        builder.add(row.data(), Tag(row.back()));
        classes = std::max(classes, int(row.back()) + 1);
    }
    Schema schema;
    schema.features = defaultFeatureNames(width);
    for (int index = 0; index < classes; ++index) {
        schema.classes << QString::number(index);
    }
    return {schema, builder.finish()};
}

inline void printJson(const QJsonObject& json) {
    std::puts(QJsonDocument(json).toJson(QJsonDocument::Compact).constData());
}

} // namespace plab
