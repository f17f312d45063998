#include "core/io/files/table.h"

#include "core/base/limits.h"

namespace attention {

Error tooManyRows() {
    return Error(
        trn("the table has more rows than the limit of %n {token|tokens}", limits::tokens));
}

Error tooManyColumns() {
    return Error(trn("the table has more columns than the limit of %n {feature|features}",
                     limits::features));
}

} // namespace attention
