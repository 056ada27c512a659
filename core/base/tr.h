#pragma once

#include <QCoreApplication>

namespace plab {

/// The one translation context, so that a phrase is translated once.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(plab::Tr)
};

} // namespace plab
