//! Writes a result as JSON, for JavaScript to parse. It cannot fail and holds nothing that must be dropped, so
//! each field costs two calls. `serde-wasm-bindgen` and `serde_json` make several times the code.

use crate::limits::LARGEST_NUMBER;
use serde::ser::{self, Serialize, Serializer};
use std::fmt;

/// Writes a float as JSON. JavaScript lends its own way, since Rust's takes 10 KB.
pub(super) type FloatText = fn(f64) -> String;

pub(super) fn to_json(value: &(impl Serialize + ?Sized), float_text: FloatText) -> String {
    let mut json = Json { text: Vec::new(), float_text };
    let Ok(()) = value.serialize(&mut json);
    json.text.pop();
    String::from_utf8(json.text).unwrap_or_default()
}

/// Each value is followed by a comma, which is taken back where it turns out to be wrong.
struct Json {
    text: Vec<u8>,
    float_text: FloatText,
}

impl Json {
    #[inline(never)]
    fn add(&mut self, text: &str) -> &mut Self {
        // These are a few bytes each, for which a loop is quicker than wasm's `memory.copy`.
        text.bytes().for_each(|byte| self.text.push(byte));
        self
    }

    #[inline(never)]
    fn key(&mut self, key: &str) -> &mut Self {
        self.add("\"").add(key).add("\":")
    }

    #[inline(never)]
    fn close(&mut self, end: &str) -> Written {
        self.text.pop_if(|last| *last == b',');
        self.add(end).add(",");
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
enum Never {}

impl ser::Error for Never {
    fn custom<T: fmt::Display>(_: T) -> Self {
        unreachable!("every result can be written")
    }
}

type Written<T = ()> = Result<T, Never>;

/// Methods of `Serializer`, each on one line.
macro_rules! methods {
    ($json:ident; $($name:ident$(<$item:ident>)?($($argument:tt: $type:ty),*) $(-> $part:ty)? = $body:expr;)*) => {
        $(fn $name$(<$item: Serialize + ?Sized>)?(self, $($argument: $type),*) -> Written$(<$part>)? {
            let $json = self;
            $body
        })*
    };
}

impl Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    #[inline(never)]
    fn serialize_u64(self, mut number: u64) -> Written {
        assert!(number <= LARGEST_NUMBER, "JavaScript would round it");
        let start = self.text.len();
        while number > 0 || self.text.len() == start {
            self.text.push(b'0' + (number % 10) as u8);
            number /= 10;
        }
        self.text[start..].reverse();
        self.close("")
    }

    #[inline(never)]
    fn serialize_i64(self, number: i64) -> Written {
        self.add(if number < 0 { "-" } else { "" }).serialize_u64(number.unsigned_abs())
    }

    #[inline(never)]
    fn serialize_str(self, text: &str) -> Written {
        self.add("\"");
        for byte in text.bytes() {
            if byte < b' ' || byte == b'"' || byte == b'\\' {
                let digits = [byte / 16, byte % 16].map(|digit| b"0123456789abcdef"[usize::from(digit)]);
                self.add("\\u00").text.extend_from_slice(&digits);
            } else {
                self.text.push(byte);
            }
        }
        self.add("\"").close("")
    }

    methods! { json;
        serialize_bool(value: bool) = json.add(if value { "true" } else { "false" }).close("");
        serialize_u8(number: u8) = json.serialize_u64(number.into());
        serialize_u16(number: u16) = json.serialize_u64(number.into());
        serialize_u32(number: u32) = json.serialize_u64(number.into());
        serialize_i8(number: i8) = json.serialize_i64(number.into());
        serialize_i16(number: i16) = json.serialize_i64(number.into());
        serialize_i32(number: i32) = json.serialize_i64(number.into());
        serialize_f32(number: f32) = json.serialize_f64(number.into());
        serialize_f64(number: f64) = json.add(&(json.float_text)(number)).close("");
        serialize_char(letter: char) = json.serialize_str(letter.encode_utf8(&mut [0; 4]));
        serialize_bytes(bytes: &[u8]) = json.collect_seq(bytes);
        serialize_unit() = json.add("null").close("");
        serialize_none() = json.serialize_unit();
        serialize_some<T>(value: &T) = value.serialize(json);
        serialize_seq(_: Option<usize>) -> Self = Ok(json.add("["));
        serialize_tuple(_: usize) -> Self = Ok(json.add("["));
        serialize_map(_: Option<usize>) -> Self = Ok(json.add("{"));
        serialize_unit_struct(_: &str) = json.serialize_unit();
        serialize_newtype_struct<T>(_: &str, value: &T) = value.serialize(json);
        serialize_tuple_struct(_: &str, _: usize) -> Self = Ok(json.add("["));
        serialize_struct(_: &str, _: usize) -> Self = Ok(json.add("{"));
        serialize_unit_variant(_: &str, _: u32, name: &str) = json.serialize_str(name);
        serialize_newtype_variant<T>(_: &str, _: u32, name: &str, value: &T) =
            value.serialize(json.add("{").key(name)).and_then(|()| json.close("}"));
        serialize_tuple_variant(_: &str, _: u32, name: &str, _: usize) -> Self = Ok(json.add("{").key(name).add("["));
        serialize_struct_variant(_: &str, _: u32, name: &str, _: usize) -> Self = Ok(json.add("{").key(name).add("{"));
    }
}

/// The parts of a list or an object, and what closes it.
macro_rules! parts {
    ($($kind:ident::$method:ident($($key:ident)?) $end:literal;)*) => {
        $(impl ser::$kind for &mut Json {
            type Ok = ();
            type Error = Never;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Written {
                $(self.key($key);)?
                value.serialize(&mut **self)
            }

            fn end(self) -> Written {
                self.close($end)
            }
        })*
    };
}

parts! {
    SerializeSeq::serialize_element() "]";
    SerializeTuple::serialize_element() "]";
    SerializeTupleStruct::serialize_field() "]";
    SerializeTupleVariant::serialize_field() "]}";
    SerializeStruct::serialize_field(key) "}";
    SerializeStructVariant::serialize_field(key) "}}";
}

/// A map's keys must be text.
impl ser::SerializeMap for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        key.serialize(&mut **self)?;
        self.text.pop();
        self.add(":");
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.close("}")
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    #[derive(serde::Serialize)]
    enum Shape {
        Bare,
        One(i8),
        Two(u8, char),
        Named { empty: Vec<u32>, none: Option<bool> },
    }

    #[test]
    fn every_shape_reads_back_as_serde_json_writes_it() {
        let shapes =
            [Shape::Bare, Shape::One(-1), Shape::Two(0, ','), Shape::Named { empty: vec![], none: None }];
        let text = "\"a\\b\"\n\0\u{1f}\u{7f}\u{2028}≤😀,";
        let value = (shapes, text, json!({ "": {}, "a,": [true, 0.25, LARGEST_NUMBER] }));
        let written: Value = serde_json::from_str(&to_json(&value, |number| number.to_string())).unwrap();
        assert_eq!(written, json!(value));
    }

    #[test]
    #[should_panic = "would round"]
    fn a_number_is_never_rounded() {
        to_json(&-(1_i64 << 53 | 1), |_| String::new());
    }
}
