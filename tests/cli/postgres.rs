//! PostgreSQL through PgBouncer, and over TLS.

use crate::database::Database;
use crate::league::League;
use crate::serve::Server;
use crate::support::{Run, Scratch, project_file};

#[test]
fn writers_and_a_server_work_through_session_and_transaction_pooling() {
    for database in ["session", "transaction"].into_iter().filter_map(Database::pooled) {
        let league = &League::on(database);
        // They start together on an empty database, so they also race to create its tables.
        std::thread::scope(|scope| {
            for name in ["Ash", "Elm", "Fir", "Yew"] {
                scope.spawn(move || {
                    league.json(&["record", "blue", "--blue", name, "--red", "Oak", "--new-players"])
                });
            }
        });
        assert_eq!(league.json(&["player", "Oak"])["matches"], 4);
        league.json(&["import", &project_file("examples/matches.csv")]);
        league.json(&["undo"]);
        league.run(&["record", "blue", "--blue", "Nobody", "--red", "Oak"]).exits(2);

        let server = &Server::on(&league.database.address, &[]);
        let token = league.json(&["link", "organiser"])["token"].as_str().unwrap().to_owned();
        let id = &league.json(&["settings"])["id"];
        let (request, bearer) = (format!("GET /api/v1/leagues/{id}/standings"), format!("Bearer {token}"));
        std::thread::scope(|scope| {
            for _ in 0..16 {
                scope.spawn(|| {
                    assert_eq!(server.send(&request, &[("authorization", &bearer)], "").is(200)["matches"], 4)
                });
            }
        });
    }
}

#[test]
fn statement_pooling_is_named_as_the_cause() {
    let Some(database) = Database::pooled("statement") else { return };
    League::on(database).run(&["standings"]).exits(2).says("pool_mode to session or transaction");
}

fn list(scratch: &Scratch, address: &str, lang: &str) -> Run {
    scratch.run(&["league", "--db", address, "list", "--lang", lang])
}

#[test]
fn each_fault_of_tls_is_named_with_its_fix() {
    let Some(database) = Database::pooled("session") else { return };
    let root = std::env::var("EVENMATCH_TEST_ROOT_CERTIFICATE").unwrap();
    let scratch = Scratch::new();
    scratch.write("root.crt", std::fs::read(root).unwrap()).write("notes.txt", "no certificate");
    let address = |host, query| format!("{}&{query}", database.address.replace("127.0.0.1", host));
    for (host, query) in [
        ("localhost", "sslmode=verify-full&sslrootcert=root.crt"),
        ("127.0.0.1", "sslmode=verify-ca&sslrootcert=root.crt"),
        ("127.0.0.1", "sslmode=require"),
    ] {
        list(&scratch, &address(host, query), "en").exits(0);
    }
    let faults = [
        ("localhost", "sslmode=verify-full", "not signed by a trusted authority", "루트 인증서"),
        ("127.0.0.1", "sslmode=verify-full&sslrootcert=root.crt", "another host name", "호스트 이름"),
        (
            "localhost",
            "sslmode=verify-full&sslrootcert=gone.crt",
            "gone.crt does not exist",
            "없습니다: gone.crt",
        ),
        ("localhost", "sslmode=verify-full&sslrootcert=notes.txt", "must be a PEM file", "PEM 형식"),
        ("localhost", "sslmode=verify-full&sslrootcert=.", "cannot be read", "읽을 수 없습니다"),
        ("localhost", "sslcert=root.crt&sslkey=gone.key", "the path in sslkey", "sslkey에"),
    ];
    for (host, query, english, korean) in faults {
        list(&scratch, &address(host, query), "en").exits(2).says(english);
        list(&scratch, &address(host, query), "ko").exits(2).says(korean);
    }
}

#[test]
fn a_server_without_tls_is_named_where_the_address_requires_it() {
    use std::io::{Read, Write};
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("postgres://ann@{}/games?sslmode=require", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let mut stream = listener.accept().unwrap().0;
        stream.read_exact(&mut [0; 8]).and_then(|()| stream.write_all(b"N")).unwrap();
    });
    list(&Scratch::new(), &address, "en").exits(2).says("does not offer TLS").says("sslmode=prefer");
}
