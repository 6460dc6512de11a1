TABLES = {"accounts": "id", "parts": "account", "games": "account", "entries": "account"}


def back_up(sql, client):
    """Gives a function that puts the account back as it is now, with the server running."""
    owner = {"owner": client.welcome["account"]}
    rows = {
        table: [
            row._asdict() for row in sql(f"SELECT * FROM {table} WHERE {key} = :owner", **owner)
        ]
        for table, key in TABLES.items()
    }
    [head] = rows.pop("accounts")

    def restore():
        columns = "revision = :revision, stamps = :stamps, size = :size"
        sql(f"UPDATE accounts SET {columns} WHERE id = :id", **head)
        for table, kept in rows.items():
            sql(f"DELETE FROM {table} WHERE account = :owner", **owner)
            for row in kept:
                values = ", ".join(f":{name}" for name in row)
                sql(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({values})", **row)

    return restore
