#include "core/model/families/families.h"

#include "core/base/error.h"

namespace attention {

ModelFamily familyOf(const QString &type) {
    QStringList types;
    for (const ModelFamily &family :
         {gpt2Family(), bertFamily(), llamaFamily(), t5Family(), vitFamily()}) {
        if (family.types.contains(type))
            return family;
        types << family.types;
    }
    throw Error(tr("the architecture \"%1\" is not supported; \"model_type\" must be one of %2")
                    .arg(type.simplified(), types.join(", ")));
}

} // namespace attention
