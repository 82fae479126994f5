//! The codes and remedies in OpenAPI.

use utoipa::ToSchema;
use utoipa::openapi::{Object, ObjectBuilder, Type};

use crate::{Action, Code, SheetColumn};

fn text(about: &str) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String).description(Some(about))
}

pub(crate) fn codes() -> Object {
    let about = "What went wrong, for programs. Later versions may add codes.";
    text(about).enum_values(Some(Code::ALL.iter().map(|code| code.name()))).build()
}

pub(crate) fn remedy() -> Object {
    let or_null = |kind| utoipa::openapi::schema::SchemaType::from_iter([kind, Type::Null]);
    ObjectBuilder::new()
        .schema_type(or_null(Type::Object))
        .description(Some("What can be done about it, if anything in particular."))
        .property(
            "action",
            text("What to do.").enum_values(Some(Action::ALL.iter().map(|action| action.name()))),
        )
        .property(
            "field",
            text("The parameter or key that does it, if one does.").schema_type(or_null(Type::String)),
        )
        .property(
            "values",
            text("What that could be set to, where it is a choice among a few.").to_array_builder(),
        )
        .property("columns", utoipa::openapi::Ref::from_schema_name(SheetColumn::name()).to_array_builder())
        .required("action")
        .required("values")
        .build()
}
