//! Statements and their values, in the part of SQL that both databases share.
//!
//! Parameters are `$1`, `$2`. Every integer is a `BIGINT`, and so is a truth value. `now_ms()` is the
//! database's own clock.

use fourfive_protocol::club::Pool;
use fourfive_protocol::{Key, Name};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Error, Result};

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
    Bytes(Vec<u8>),
}

/// A connection.
pub(crate) trait Sql {
    /// Hands over the rows as they come.
    fn each(
        &mut self,
        statement: &str,
        values: &[Value],
        take: &mut dyn FnMut(Vec<Value>) -> Result<()>,
    ) -> Result<()>;

    /// Returns how many rows it changed.
    fn execute(&mut self, statement: &str, values: &[Value]) -> Result<u64>;

    /// Several statements, with no parameters.
    fn script(&mut self, statements: &str) -> Result<()>;

    /// Begins a transaction that may take long, and sees the database as it is at its first statement.
    fn begin_long(&mut self) -> Result<()>;
}

impl dyn Sql + '_ {
    pub(crate) fn all<T: FromRow>(
        &mut self,
        query: &str,
        values: &[&dyn ToValue],
    ) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.each(query, &convert(values), &mut |row| {
            let unreadable = || Error::Other(format!("a row makes no sense: {query}"));
            rows.push(T::from_row(row).ok_or_else(unreadable)?);
            Ok(())
        })?;
        Ok(rows)
    }

    pub(crate) fn one<T: FromRow>(
        &mut self,
        query: &str,
        values: &[&dyn ToValue],
    ) -> Result<Option<T>> {
        Ok(self.all(query, values)?.pop())
    }

    /// For a query whose one row is one number.
    pub(crate) fn count(&mut self, query: &str, values: &[&dyn ToValue]) -> Result<u64> {
        Ok(self.one(query, values)?.unwrap_or(0))
    }

    pub(crate) fn run(&mut self, statement: &str, values: &[&dyn ToValue]) -> Result<u64> {
        self.execute(statement, &convert(values))
    }
}

fn convert(values: &[&dyn ToValue]) -> Vec<Value> {
    values.iter().map(|value| value.to_value()).collect()
}

pub(crate) trait ToValue {
    fn to_value(&self) -> Value;
}

pub(crate) trait FromValue: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

/// A column that holds JSON.
pub(crate) struct Json<T>(pub(crate) T);

macro_rules! column {
    ($($type:ty),+: $variant:ident, $write:expr, $read:expr) => {$(
        impl ToValue for $type {
            fn to_value(&self) -> Value {
                let write: fn(&Self) -> _ = $write;
                Value::$variant(write(self))
            }
        }

        impl FromValue for $type {
            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant(stored) = value { $read(stored) } else { None }
            }
        }
    )+};
}

column!(u64, usize: Integer, |&it| it.try_into().unwrap_or(i64::MAX), |it: i64| it.try_into().ok());
column!(u8, u32, i32: Integer, |&it| it.into(), |it: i64| it.try_into().ok());
column!(i64: Integer, |&it| it, Some);
column!(bool: Integer, |&it| it.into(), |it| Some(it != 0));
column!(f64: Real, |&it| it, Some);
column!(String: Text, String::clone, Some);
column!(Name: Text, |it| it.as_str().into(), |it: String| Name::new(&it).ok());
column!(Pool: Text, |it| it.name().into(), |it: String| Pool::from_name(&it));
column!(Key: Bytes, |it| it.0.into(), |it: Vec<u8>| it.try_into().ok().map(Key));

impl<T: ToValue> ToValue for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_value)
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Null = value { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl<T: Serialize> ToValue for Json<T> {
    fn to_value(&self) -> Value {
        Value::Text(serde_json::to_string(&self.0).expect("every key is a string"))
    }
}

impl<T: DeserializeOwned> FromValue for Json<T> {
    fn from_value(value: Value) -> Option<Self> {
        serde_json::from_str(&String::from_value(value)?).ok().map(Json)
    }
}

/// One value, or a tuple of them.
pub(crate) trait FromRow: Sized {
    fn from_row(row: Vec<Value>) -> Option<Self>;
}

impl<T: FromValue> FromRow for T {
    fn from_row(mut row: Vec<Value>) -> Option<Self> {
        T::from_value(row.pop()?)
    }
}

macro_rules! rows {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: FromValue, $($rest: FromValue),+> FromRow for ($first, $($rest),+) {
            fn from_row(row: Vec<Value>) -> Option<Self> {
                let mut row = row.into_iter();
                Some(($first::from_value(row.next()?)?, $($rest::from_value(row.next()?)?),+))
            }
        }
        rows!($($rest)+);
    };
}

rows!(A B C D E F G H I J);
