#pragma once

#include <QObject>

#include <memory>
#include <vector>

namespace plab {

using TestFactory = std::unique_ptr<QObject> (*)();

inline std::vector<TestFactory>& testFactories() {
    static std::vector<TestFactory> factories;
    return factories;
}

template <typename Test>
bool registerTest() {
    testFactories().push_back(
        []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
    return true;
}

} // namespace plab

#define PLAB_TEST(Class) static const bool registered##Class = plab::registerTest<Class>();
